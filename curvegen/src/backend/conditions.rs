//! The conditions of the back ends' proofs, by name, so that a test can loosen one and see that another test fails.

macro_rules! conditions {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Condition {
            $($(#[$doc])* $name,)*
        }

        #[cfg(test)]
        const ALL: &[Condition] = &[$(Condition::$name),*];
    };
}

conditions! {
    /// B1, for a narrow value.
    Digit,
    /// B1, for a wide one.
    Column,
    /// B2.
    HighAccumulator,
    /// B3.
    LowAccumulator,
    /// B4.
    Split,
    /// B5, for a digit that is widened.
    WidenedDigit,
    /// B5, for a top column.
    TopColumn,
    /// B6 counts the estimate's error.
    EstimateError,
    /// B6 counts the columns that the estimate ignores.
    IgnoredColumns,
    /// B8.
    StoredResult,
    /// A Montgomery product takes factors below p.
    FusedProduct,
    /// A small reduction takes a value below `p·R`.
    SmallReduction,
    /// The range of any other reduction.
    Reduction,
    /// A narrow sum fits its words.
    NarrowSum,
    /// The range of a correction.
    Correction,
}

impl Condition {
    /// The bits by which its limit is raised: 0, but in the test below.
    pub fn slack(self) -> u32 {
        #[cfg(test)]
        if *tests::LOOSENED == Some(self) {
            return if matches!(self, Self::Reduction | Self::Correction) { 2 } else { 1 };
        }
        0
    }

    /// Whether it applies, for a condition that is no limit.
    pub fn holds(self) -> bool {
        self.slack() == 0
    }
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};
    use std::sync::LazyLock;

    use super::{ALL, Condition};

    const VARIABLE: &str = "CURVEGEN_LOOSENED";

    pub static LOOSENED: LazyLock<Option<Condition>> =
        LazyLock::new(|| std::env::var(VARIABLE).ok().map(|index| ALL[index.parse::<usize>().unwrap()]));

    fn tests_pass(loosened: Option<usize>) -> bool {
        let mut tests = Command::new(std::env::current_exe().unwrap());
        tests.args(["backend::repr::", "backend::isa::"]).envs(loosened.map(|index| (VARIABLE, index.to_string())));
        tests.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
    }

    #[test]
    #[ignore = "slow: `cargo xtask kernels`"]
    fn loosened_conditions_are_noticed() {
        assert!(tests_pass(None), "the tests fail with no condition loosened");
        let unnoticed = Vec::from_iter((0..ALL.len()).filter(|&index| tests_pass(Some(index))).map(|index| ALL[index]));
        println!("{} of {} loosened conditions are noticed", ALL.len() - unnoticed.len(), ALL.len());
        assert_eq!(unnoticed, []);
    }
}

//! The tables of data/: stated times of libraries that are not crates, and our targets.

pub const BASELINES: &str = include_str!("../data/baselines.tsv");
pub const TARGETS: &str = include_str!("../data/targets.tsv");

/// A line of either table.
pub struct Figure {
    pub curve: &'static str,
    pub operation: &'static str,
    pub library: &'static str,
    /// Microseconds, or a ratio.
    pub value: f64,
    /// A baseline's caveat, or the back end that a target is for.
    pub remark: &'static str,
}

pub fn parse(table: &'static str) -> impl Iterator<Item = Figure> {
    table.lines().filter(|line| !line.starts_with('#')).skip(1).map(|line| {
        let mut cells = line.split('\t');
        let [curve, operation, library, value, remark] = std::array::from_fn(|_| cells.next().unwrap_or_default());
        let value = value.parse().unwrap_or_else(|_| panic!("the fourth cell of `{line}` is no number"));
        Figure { curve, operation, library, value, remark }
    })
}

/// What a table says of one operation on one curve.
pub fn figures(table: &'static str, curve: &str, operation: &str) -> Vec<Figure> {
    parse(table).filter(|figure| figure.curve == curve && figure.operation == operation).collect()
}

/// Of one operation's targets, that against this library. Where `ifma` has none of its own, it must meet that of `avx2`.
pub fn target(targets: &[Figure], library: &str, backend: &str) -> Option<f64> {
    let of = |backend: &str| targets.iter().find(|x| x.library == library && x.remark == backend);
    of(backend).or_else(|| of("avx2").filter(|_| backend == "ifma")).map(|target| target.value)
}

/// What [`crate::peers::yardstick`] took on the machine of the baselines.
pub fn stated_yardstick() -> f64 {
    let blst = figures(BASELINES, "bls12-381", "pairing").into_iter().find(|figure| figure.library == "blst");
    blst.expect("baselines.tsv states blst's pairing").value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_target_has_a_peer_to_be_held_against() {
        let always_run = [
            "jubjub",
            "curve25519-dalek",
            "blst",
            "arkworks",
            "bls12_381",
            "c-kzg",
            "OpenSSL",
            "one thread",
            "avx2",
            "adx",
        ];
        for target in parse(TARGETS).filter(|target| !always_run.contains(&target.library)) {
            let baselines = figures(BASELINES, target.curve, target.operation);
            assert!(baselines.iter().any(|baseline| baseline.library == target.library), "{}", target.curve);
        }
    }

    #[test]
    fn every_figure_names_an_operation() {
        for (curve, suite) in crate::CURVES {
            let operations = suite(curvegen_support::operations::MOST_TERMS).operations;
            for figure in parse(BASELINES).chain(parse(TARGETS)).filter(|figure| figure.curve == *curve) {
                assert!(operations.iter().any(|row| row.name == figure.operation), "{}", figure.operation);
            }
        }
    }
}

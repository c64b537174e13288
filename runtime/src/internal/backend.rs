//! Which back end runs: detected once, or forced with `--cfg curvegen_backend="NAME"`.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A way to do arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Montgomery arithmetic in safe Rust.
    Portable = 1,
    /// Montgomery arithmetic with x86-64 `mul`, by columns.
    Comba = 2,
    /// Montgomery arithmetic with `mulx`, `adcx` and `adox`, by rows.
    Adx = 3,
    /// Signed limbs in doubles, four products at once.
    Avx2 = 4,
    /// Montgomery arithmetic with Arm's `mul` and `umulh`.
    Aarch64 = 5,
}

#[cfg(all(
    not(all(target_arch = "x86_64", target_pointer_width = "64")),
    any(curvegen_backend = "comba", curvegen_backend = "adx", curvegen_backend = "avx2")
))]
compile_error!("the back end forced with `--cfg curvegen_backend` needs an x86-64 target with 64-bit pointers");
#[cfg(all(curvegen_backend = "aarch64", not(all(target_arch = "aarch64", target_pointer_width = "64"))))]
compile_error!("the back end forced with `--cfg curvegen_backend` needs a 64-bit Arm target");

// The assembly reads pointers and lengths as 8 bytes, so targets such as x32 get none.
const IS_X86: bool = cfg!(all(target_arch = "x86_64", target_pointer_width = "64"));
const IS_ARM: bool = cfg!(all(target_arch = "aarch64", target_pointer_width = "64"));

const FORCED: Option<Backend> = if cfg!(curvegen_backend = "portable") || !(IS_X86 || IS_ARM) {
    Some(Backend::Portable)
} else if cfg!(curvegen_backend = "comba") {
    Some(Backend::Comba)
} else if cfg!(curvegen_backend = "adx") {
    Some(Backend::Adx)
} else if cfg!(curvegen_backend = "avx2") {
    Some(Backend::Avx2)
} else if cfg!(curvegen_backend = "aarch64") {
    Some(Backend::Aarch64)
} else {
    None
};

/// The chosen [`Backend`], with [`USES_ADX`]; zero until the first use.
static STATE: AtomicU8 = AtomicU8::new(0);
/// A flag of its own, as Haswell has AVX2 without ADX.
const USES_ADX: u8 = 0x80;

impl Backend {
    /// Every back end, and of those for one target the slowest first.
    pub const ALL: [Self; 5] = [Self::Portable, Self::Comba, Self::Adx, Self::Avx2, Self::Aarch64];

    /// The name that `--cfg curvegen_backend` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Comba => "comba",
            Self::Adx => "adx",
            Self::Avx2 => "avx2",
            Self::Aarch64 => "aarch64",
        }
    }

    /// Whether this build can run the back end on this processor.
    pub fn is_available(self) -> bool {
        FORCED.is_none_or(|forced| forced == self) && self.is_reported_by_cpu()
    }

    /// Why a test cannot run the back end, if that is one of this target's.
    pub fn why_unavailable(self) -> Option<&'static str> {
        let is_of_target = self == Self::Portable || if self == Self::Aarch64 { IS_ARM } else { IS_X86 };
        let reason = if self.is_reported_by_cpu() { "the build forces another" } else { "the processor lacks it" };
        (is_of_target && !self.is_available()).then_some(reason)
    }

    #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
    fn is_reported_by_cpu(self) -> bool {
        cpufeatures::new!(has_adx, "adx", "bmi2");
        cpufeatures::new!(has_avx2, "avx2", "fma");
        match self {
            Self::Portable | Self::Comba => true,
            // Valgrind runs these instructions, but does not report them.
            #[cfg(feature = "constant-time-check")]
            Self::Adx if super::valgrind::is_running() => has_avx2::get(),
            Self::Adx => has_adx::get(),
            Self::Avx2 => has_avx2::get(),
            Self::Aarch64 => false,
        }
    }

    #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
    fn is_reported_by_cpu(self) -> bool {
        self == Self::Portable || self == Self::Aarch64 && IS_ARM
    }

    /// Switches the whole process to this back end, for tests. False if it is not available.
    #[must_use]
    pub fn select(self) -> bool {
        let available = self.is_available();
        if available {
            STATE.store(self.encode(), Relaxed);
        }
        available
    }

    /// The back end in use.
    ///
    /// # Panics
    ///
    /// If the build forces one that the processor lacks.
    #[inline]
    pub fn current() -> Self {
        if let Some(runs_anywhere @ (Self::Portable | Self::Comba | Self::Aarch64)) = FORCED {
            return runs_anywhere;
        }
        let state = state();
        FORCED.unwrap_or(match state & !USES_ADX {
            5 if IS_ARM => Self::Aarch64,
            4 => Self::Avx2,
            3 => Self::Adx,
            2 => Self::Comba,
            _ => Self::Portable,
        })
    }

    fn encode(self) -> u8 {
        let adx = self == Self::Adx || self == Self::Avx2 && Self::Adx.is_reported_by_cpu();
        self as u8 | if adx { USES_ADX } else { 0 }
    }
}

#[inline]
fn state() -> u8 {
    match STATE.load(Relaxed) {
        0 => detect(),
        state => state,
    }
}

#[cold]
fn detect() -> u8 {
    let best = Backend::ALL.into_iter().rfind(|backend| backend.is_available());
    let Some(state) = best.map(Backend::encode) else {
        let (name, needs) =
            if FORCED == Some(Backend::Adx) { ("adx", "ADX and BMI2") } else { ("avx2", "AVX2 and FMA") };
        panic!(
            "this program was built with `--cfg curvegen_backend=\"{name}\"`, which needs a processor with {needs}, and \
             this one is not: build it without that flag, and it picks a back end that runs here"
        );
    };
    #[cfg(target_has_atomic = "8")]
    if let Err(selected_meanwhile) = STATE.compare_exchange(0, state, Relaxed, Relaxed) {
        return selected_meanwhile;
    }
    state
}

/// The name of the back end in use: `portable`, `comba`, `adx`, `avx2` or `aarch64`.
///
/// # Panics
///
/// If the build forces one that the processor lacks, as all arithmetic then does.
pub fn backend() -> &'static str {
    Backend::current().name()
}

/// Proof that x86-64 integer assembly is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Comba(());

impl Comba {
    /// `None` under the portable back end.
    #[inline]
    pub fn detect() -> Option<Self> {
        (IS_X86 && Backend::current() != Backend::Portable).then_some(Self(()))
    }
}

/// Proof that Arm assembly is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Aarch64(());

impl Aarch64 {
    /// `None` under the portable back end.
    #[inline]
    pub fn detect() -> Option<Self> {
        (IS_ARM && Backend::current() != Backend::Portable).then_some(Self(()))
    }
}

/// Proof that the processor has ADX and BMI2.
#[derive(Clone, Copy, Debug)]
pub struct Adx(());

impl Adx {
    /// `None` unless the back end in use may run these instructions.
    #[inline]
    pub fn detect() -> Option<Self> {
        match FORCED {
            Some(Backend::Portable | Backend::Comba | Backend::Aarch64) => false,
            _ => state() & USES_ADX != 0,
        }
        .then_some(Self(()))
    }
}

/// Proof that the processor has AVX2 and FMA, and that this thread rounds as the bounds assume.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// `None` under another back end, or if foreign code has changed the floating-point mode.
    #[inline]
    pub fn detect() -> Option<Self> {
        (Backend::current() == Backend::Avx2 && rounds_to_nearest_without_trapping()).then_some(Self(()))
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
#[allow(unsafe_code)]
#[inline]
fn rounds_to_nearest_without_trapping() -> bool {
    const ROUNDING_CONTROL: u32 = 0x6000;
    const INEXACT_MASKED: u32 = 0x1000;
    let mut mxcsr = 0u32;
    // SAFETY: `stmxcsr` writes these four bytes and nothing else.
    unsafe { core::arch::asm!("stmxcsr [{}]", in(reg) &raw mut mxcsr, options(nostack, preserves_flags)) };
    mxcsr & (ROUNDING_CONTROL | INEXACT_MASKED) == INEXACT_MASKED
}

#[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
fn rounds_to_nearest_without_trapping() -> bool {
    false
}

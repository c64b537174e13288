//! The protocols on curves of every kind. Their own package has the tests that need only BLS12-381, BN254 and P-256.

mod pairings;
mod plain;
#[cfg(target_os = "linux")]
mod wiping;

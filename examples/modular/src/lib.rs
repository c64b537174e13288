//! Demonstrations of Diffie-Hellman, DSA and RSA on `curvegen_curves::modular`. None is fit to protect anything.

pub mod diffie_hellman;
pub mod dsa;
pub mod group;
pub mod rsa;

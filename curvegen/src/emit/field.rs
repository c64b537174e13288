//! The module of a prime field with no curve.

use quote::quote;

use super::api::{residues_alias, title};
use super::parameters::{Conventions, residues};
use super::{Facts, Module};
use crate::backend::repr::montgomery::words;
use crate::curve::LoneField;

impl Module {
    /// That of a prime field alone.
    pub(super) fn of_field(LoneField { name, fp, hashing }: &LoneField) -> Self {
        let (name, bits, words) = (title(name), fp.modulus.bits(), words(fp.modulus.bits()));
        let overview =
            format!("The field `{name}`, modulo a prime of {bits} bits. An element is {words} Montgomery words.");
        let conventions = Conventions { expander: *hashing, is_big_endian: false };
        let parameters = residues(conventions, "Fp", &fp.modulus, Some(&fp.generator), &[]);
        let private = quote!(mod parameters { use ::curvegen_runtime::internal as rt; #parameters });
        Self::new(
            Facts::OF_FIELD,
            overview,
            [residues_alias("Fp", "The integers modulo p.", &fp.modulus), private],
            &[&fp.modulus],
        )
    }
}

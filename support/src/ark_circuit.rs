//! A circuit of any size, for arkworks.

use ark_ff::PrimeField;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};

const SECRET: u8 = 3;

/// Knowledge of a number that gives the input when it is squared so many times.
#[derive(Clone, Copy)]
pub struct Squarings(pub usize);

impl Squarings {
    pub fn input<F: PrimeField>(self) -> F {
        (0..self.0).fold(F::from(SECRET), |value, _| value.square())
    }
}

impl<F: PrimeField> ConstraintSynthesizer<F> for Squarings {
    fn generate_constraints(self, system: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut value = F::from(SECRET);
        let mut variable = system.new_witness_variable(|| Ok(value))?;
        for step in 1..=self.0 {
            value.square_in_place();
            let known = || Ok(value);
            let next =
                if step < self.0 { system.new_witness_variable(known) } else { system.new_input_variable(known) }?;
            system.enforce_r1cs_constraint(|| variable.into(), || variable.into(), || next.into())?;
            variable = next;
        }
        Ok(())
    }
}

//! Encrypts to an identity, before its owner has any key.

use anyhow::{Result, ensure};
use curvegen_schemes::KeysInG1;
use curvegen_schemes::ibe::{IdentityKey, MasterKey, PublicKey};
use curvegen_schemes::rand_core::UnwrapErr;

type Roles = KeysInG1<curvegen_curves::bls12_381::Engine>;

fn main() -> Result<()> {
    let rng = &mut UnwrapErr(getrandom::SysRng);
    let authority = MasterKey::<Roles>::random(rng);
    let published = authority.public_key().to_bytes();

    let ciphertext = PublicKey::<Roles>::from_bytes(&published)?.encrypt(b"ada@example.org", b"Meet at noon.", rng);
    println!("ciphertext: {}", hex::encode(&ciphertext));

    let issued = authority.extract(b"ada@example.org").to_bytes();
    let message = IdentityKey::<Roles>::from_bytes(&issued)?.decrypt(&ciphertext)?;
    ensure!(*message == b"Meet at noon.");
    println!("Ada reads: {}", String::from_utf8_lossy(&message));

    ensure!(authority.extract(b"eve@example.org").decrypt(&ciphertext).is_err());
    println!("Eve reads nothing.");
    Ok(())
}

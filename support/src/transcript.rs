//! The bytes of a module that users store, as lines of text.

use core::fmt::{self, Display, Write};

use sha2::{Digest, Sha256};

pub struct Transcript<'a>(pub &'a mut dyn Write);

impl Transcript<'_> {
    pub fn bytes(&mut self, label: impl Display, bytes: impl AsRef<[u8]>) {
        write!(self.0, "{label}: ").unwrap();
        bytes.as_ref().iter().for_each(|byte| write!(self.0, "{byte:02x}").unwrap());
        writeln!(self.0).unwrap();
    }

    /// Keeps the files short. Each part is hashed with its length.
    pub fn digest(&mut self, label: impl Display, parts: impl IntoIterator<Item: AsRef<[u8]>>) {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.as_ref().len() as u64).to_be_bytes());
            hash.update(part);
        }
        self.bytes(format_args!("{label}, SHA-256"), hash.finalize());
    }

    pub fn text(&mut self, label: impl Display, value: impl Display) {
        struct Hashed(Sha256);
        impl Write for Hashed {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.update(text);
                Ok(())
            }
        }
        let mut hash = Hashed(Sha256::new());
        write!(hash, "{value}").unwrap();
        self.bytes(format_args!("{label} as text, SHA-256"), hash.0.finalize());
    }
}

/// Writes the lines that need no feature. The kinds are the curves' of `constant_time!`.
#[macro_export]
macro_rules! values {
    (pairing, $out:ident, $curve:ident) => {
        $crate::values!(@ pairings $out, $curve);
        $crate::values!(@ points $out, $curve::G2Affine, "G2");
        $crate::values!(@ formats $out, $curve::G1Affine, "G1");
        $crate::values!(@ formats $out, $curve::G2Affine, "G2");
        let e = $curve::Gt::generator() * $crate::values!(@ scalar $curve);
        $out.digest("Gt compressed", [e.to_compressed(), $curve::Gt::identity().to_compressed()]);
        for &format in curvegen_runtime::GtFormat::ALL {
            $out.digest(format_args!("Gt {format:?}"), [e.encode(format)]);
        }
    };
    (eta, $out:ident, $curve:ident) => {
        $crate::values!(@ pairings $out, $curve);
    };
    (plain, $out:ident, $curve:ident) => {
        $crate::values!(binary, $out, $curve);
        $crate::values!(@ formats $out, $curve::Affine, "G");
    };
    (binary, $out:ident, $curve:ident) => {
        $out.digest("Fr", [$crate::values!(@ scalar $curve).to_bytes()]);
        $crate::values!(@ points $out, $curve::Affine, "G");
    };
    (@ scalar $curve:ident) => {
        $curve::Fr::from_be_bytes_wide(&[0xa7; 300])
    };
    (@ pairings $out:ident, $curve:ident) => {
        let s = $crate::values!(@ scalar $curve);
        $out.digest("Fr", [s.to_bytes()]);
        $crate::values!(@ points $out, $curve::G1Affine, "G1");
        let (p, q) = ($curve::G1Affine::generator(), $curve::G2Affine::generator());
        let e = $curve::pairing(&p, &q);
        $out.digest("e(G1, G2)", [e.to_bytes()]);
        $out.text("e(G1, G2)", e);
        let product = $curve::multi_pairing(&[(p, q), ((p * s).into(), q)]);
        $out.digest("Gt power and product", [e * s, product].map(|x| x.to_bytes()));
    };
    // The identity, and points of both signs.
    (@ samples $curve:ident::$affine:ident) => {{
        let p = $curve::$affine::from($curve::$affine::generator() * $crate::values!(@ scalar $curve));
        [$curve::$affine::identity(), p, -p]
    }};
    (@ points $out:ident, $curve:ident::$affine:ident, $name:literal) => {
        let points = $crate::values!(@ samples $curve::$affine);
        $out.bytes(concat!($name, " generator"), $curve::$affine::generator().to_compressed());
        $out.digest(concat!($name, " compressed"), points.map(|p| p.to_compressed()));
        $out.digest(concat!($name, " uncompressed"), points.map(|p| p.to_uncompressed()));
        $out.text($name, points[1]);
        let decoded = points.map(|p| $curve::$affine::from_compressed(&p.to_compressed()).unwrap());
        $out.digest(concat!($name, " decompressed"), decoded.map(|p| p.to_uncompressed()));
    };
    (@ formats $out:ident, $curve:ident::$affine:ident, $name:literal) => {
        let points = $crate::values!(@ samples $curve::$affine);
        $out.digest(concat!($name, " x alone"), points.map(|p| p.to_x_only()));
        for &format in curvegen_runtime::PointFormat::ALL {
            if let [Ok(o), Ok(p), Ok(q)] = points.map(|p| p.encode(format)) {
                $out.digest(format_args!("{} {format:?}", $name), [o, p, q]);
            }
        }
    };
}

/// Writes the lines that need the feature `hash`. They all start with that word.
#[macro_export]
macro_rules! hashes {
    (pairing, $out:ident, $curve:ident) => {
        $crate::hashes!(@ $out, $curve::G1Projective, "G1");
        $crate::hashes!(@ $out, $curve::G2Projective, "G2");
        $crate::hashes!(@ $out, $curve::Fr);
    };
    (eta, $out:ident, $curve:ident) => {
        $crate::hashes!(@ $out, $curve::G1Projective, "G1");
        $crate::hashes!(@ $out, $curve::Fr);
    };
    ($plain_or_binary:ident, $out:ident, $curve:ident) => {
        $crate::hashes!(@ $out, $curve::Projective, "G");
        $crate::hashes!(@ $out, $curve::Fr);
    };
    (@ $out:ident, $curve:ident::$field:ident) => {
        $out.digest(concat!("hash to ", stringify!($field)), [$curve::$field::hash_to_field(b"abc", b"tag").to_bytes()]);
    };
    (@ $out:ident, $curve:ident::$group:ident, $name:literal) => {
        let points = [$curve::$group::hash_to_curve(b"abc", b"tag"), $curve::$group::encode_to_curve(b"abc", b"tag")];
        $out.digest(concat!("hash and encoding to ", $name), points.map(|p| p.to_affine().to_uncompressed()));
    };
}

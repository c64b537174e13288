//! PBC's and jPBC's parameter files of types a and a1.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64, Base64Unpadded, Encoding};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::primes::is_prime_vartime;
use super::{Error, MOST_BITS};

/// The least q and r, as for a compiled curve.
const LEAST_Q: u8 = 100;
const LEAST_R: u8 = 11;
/// Type a gives r a second time, as `2^exp2 + sign1·2^exp1 + sign0`.
const SOLINAS_KEYS: [&str; 4] = ["exp2", "exp1", "sign1", "sign0"];
/// Under this key jPBC can save the point whose multiple by the cofactor is the generator.
const PREIMAGE: &str = "gennocofac";
/// The compiler's key. Nothing warns at run time.
const ALLOW_WEAK: &str = "allow_weak";

/// The curve `y² = x³ + x` over Fq, and its subgroup of order r.
#[derive(Clone)]
pub(super) struct Parameters {
    pub(super) q: BigUint,
    pub(super) r: BigUint,
    pub(super) is_type_a: bool,
    /// The values of [`SOLINAS_KEYS`], if a file of type a has them.
    pub(super) solinas: Option<[i32; 4]>,
    /// The bytes of [`PREIMAGE`], if a file of type a has it.
    pub(super) preimage: Option<Vec<u8>>,
}

/// The values of a file by their keys, each with its line.
pub(super) struct Entries<'a>(BTreeMap<String, (usize, &'a str)>);

fn factor_index(key: &str) -> Option<usize> {
    key.strip_prefix('n').filter(|digits| *digits == "0" || !digits.starts_with(['0', '+']))?.parse().ok()
}

impl<'a> Entries<'a> {
    /// Keys and values alternate, between white space, `=` or `:`.
    pub(super) fn read(text: &'a str) -> Result<Self, Error> {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let mut words = lines.filter(|(line, _)| !line.trim_start().starts_with('!')).flat_map(|(line, number)| {
            let words =
                line.split('#').next().unwrap_or_default().split(|c: char| c.is_whitespace() || "=:\\".contains(c));
            words.filter(|word| !word.is_empty()).map(move |word| (number, word))
        });
        let mut entries = BTreeMap::new();
        while let Some((line, key)) = words.next() {
            let key = key.to_ascii_lowercase();
            let is_text = ["type", PREIMAGE, ALLOW_WEAK].contains(&&key[..]);
            let is_number = ["q", "h", "r", "p", "n", "l"].iter().chain(&SOLINAS_KEYS).any(|known| *known == key);
            if !is_text && !is_number && factor_index(&key).is_none() {
                return Err(Error::parameters(line, "expected a key of type a or a1"));
            }
            let value = words.next().filter(|(_, value)| is_text || !value.starts_with(char::is_alphabetic));
            let (_, value) = value.ok_or_else(|| Error::parameters(line, format!("`{key}` needs a value")))?;
            if key == "type" && !["a", "a1"].iter().any(|name| name.eq_ignore_ascii_case(value)) {
                return Err(Error::parameters(line, "only types a and a1 can be read at run time: compile any other"));
            } else if entries.insert(key.clone(), (line, value)).is_some() {
                return Err(Error::parameters(line, format!("`{key}` is given twice")));
            }
        }
        Ok(Self(entries))
    }

    fn fault(&self, key: &str, reason: &str) -> Error {
        Error::parameters(self.0.get(key).map(|&(line, _)| line), format!("`{key}` {reason}"))
    }

    fn require(&self, holds: bool, key: &str, reason: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.fault(key, reason)) }
    }

    fn text(&self, key: &str) -> Result<&'a str, Error> {
        self.0.get(key).map(|&(_, value)| value).ok_or_else(|| self.fault(key, "is missing"))
    }

    fn natural(&self, key: &str) -> Result<BigUint, Error> {
        let text = self.text(key)?;
        self.require(text.bytes().all(|digit| digit.is_ascii_digit()), key, "must be decimal digits")?;
        // Conversion takes quadratic time, and every digit is worth over three bits.
        let digits = Some(text.trim_start_matches('0')).filter(|digits| digits.len() <= MOST_BITS / 3 + 1);
        let value = digits.map(|digits| digits.parse().unwrap_or(BigUint::ZERO));
        let too_long = || self.fault(key, &format!("may have at most {MOST_BITS} bits"));
        value.filter(|value| value.bits() <= MOST_BITS as u64).ok_or_else(too_long)
    }

    /// The values of `n0`, `n1` and so on.
    pub(super) fn factors(&self) -> Result<Vec<BigUint>, Error> {
        let count = self.0.keys().filter_map(|key| factor_index(key)).count();
        (0..count).map(|index| self.natural(&format!("n{index}"))).collect()
    }

    /// As in a compiled curve, they may be left out together.
    fn solinas(&self, r: &BigUint) -> Result<Option<[i32; 4]>, Error> {
        if !SOLINAS_KEYS.iter().any(|key| self.0.contains_key(*key)) {
            return Ok(None);
        }
        let mut values = [0; 4];
        for (key, value) in SOLINAS_KEYS.into_iter().zip(&mut values) {
            let is_sign = key.starts_with("sign");
            let fits = |x: &i32| if is_sign { matches!(x, 1 | -1) } else { (0..=MOST_BITS as i32).contains(x) };
            let reason = if is_sign { "must be 1 or -1" } else { "must be the place of a bit of r" };
            *value = self.text(key)?.parse().ok().filter(fits).ok_or_else(|| self.fault(key, reason))?;
        }
        self.require(solinas_value(values) == r.clone().into(), "r", "is not 2^exp2 + sign1·2^exp1 + sign0")?;
        Ok(Some(values))
    }
}

pub(super) fn solinas_value([exp2, exp1, sign1, sign0]: [i32; 4]) -> BigInt {
    (BigInt::from(1) << exp2) + (BigInt::from(sign1) << exp1) + sign0
}

impl Parameters {
    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let entries = Entries::read(text)?;
        let is_type_a = entries.text("type")?.eq_ignore_ascii_case("a");
        let keys @ [q_key, r_key, h_key] = if is_type_a { ["q", "r", "h"] } else { ["p", "n", "l"] };
        for key in entries
            .0
            .keys()
            .map(String::as_str)
            .filter(|key| !["type", ALLOW_WEAK].contains(key) && !keys.contains(key))
        {
            let belongs =
                if is_type_a { SOLINAS_KEYS.contains(&key) || key == PREIMAGE } else { factor_index(key).is_some() };
            entries.require(belongs, key, "is no key of this type")?;
        }

        let (q, r) = (entries.natural(q_key)?, entries.natural(r_key)?);
        entries.require(q >= LEAST_Q.into(), q_key, &format!("must be at least {LEAST_Q}"))?;
        entries.require(q.bit(0) && q.bit(1), q_key, "must be 3 modulo 4")?;
        entries.require(r >= LEAST_R.into() && r.is_odd(), r_key, &format!("must be odd and at least {LEAST_R}"))?;
        let (h, rest) = (&q + 1u8).div_rem(&r);
        entries.require(rest == BigUint::ZERO, r_key, &format!("must divide {q_key} + 1"))?;
        let agrees = !entries.0.contains_key(h_key) || entries.natural(h_key)? == h;
        entries.require(agrees, h_key, &format!("times {r_key} must be {q_key} + 1"))?;
        entries.require(h.gcd(&r) == 1u8.into(), r_key, "has a factor in common with its cofactor")?;
        entries.require(is_prime_vartime(&q), q_key, "is not prime")?;
        entries.require(!is_type_a || is_prime_vartime(&r), r_key, "is not prime")?;

        let factors = entries.factors()?;
        let product = factors.iter().try_fold(BigUint::from(1u8), |product, x| Some(product * x).filter(|x| *x <= r));
        entries.require(
            factors.is_empty() || product.as_ref() == Some(&r),
            r_key,
            "is not the product of its factors",
        )?;
        let preimage = entries.text(PREIMAGE).ok().map(Base64Unpadded::decode_vec).transpose();
        let preimage = preimage.map_err(|_| entries.fault(PREIMAGE, "must be in Base64"))?;
        Ok(Self { solinas: entries.solinas(&r)?, q, r, is_type_a, preimage })
    }

    pub(super) fn text(&self) -> String {
        let (Self { q, r, is_type_a, solinas, preimage }, h) = (self, (&self.q + 1u8) / &self.r);
        let form = SOLINAS_KEYS.iter().zip(solinas.iter().flatten()).map(|(key, value)| format!("{key} {value}\n"));
        if *is_type_a {
            let preimage = preimage.iter().map(|bytes| format!("genNoCofac {}\n", Base64::encode_string(bytes)));
            format!("type a\nq {q}\nh {h}\nr {r}\n{}", String::from_iter(form.chain(preimage)))
        } else {
            format!("type a1\np {q}\nn {r}\nl {h}\n")
        }
    }
}

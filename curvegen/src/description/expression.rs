//! Integer and polynomial expressions, evaluated within limits as they are parsed.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { "*" factor | power that starts with a variable }
//! factor  = ("+" | "-") factor | power
//! power   = (number | variable | "(" sum ")") [ "^" factor ]
//! ```

use std::iter::Peekable;
use std::vec;

use num_bigint::BigInt;

use super::tokens::{Token, tokenize};
use super::{Polynomial, limits};

/// Why an expression has no value.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("`{}` has no meaning here: an expression is made of numbers and `+ - * ^ ( )`", .0.escape_debug())]
    Character(char),
    #[error("`{0}` is not a number")]
    UnexpectedName(String),
    #[error("`0x` is followed by no digits")]
    NoDigits,
    #[error("a number is missing")]
    MissingOperand,
    #[error("an operator is missing between two terms")]
    MissingOperator,
    #[error("the brackets do not match")]
    Brackets,
    #[error("an exponent must be an integer of 0 or more")]
    Exponent,
    #[error("a value in it passes the limit of {} bits", limits::VALUE_BITS)]
    TooLarge,
    #[error("it is nested deeper than the limit of {}", limits::NESTING)]
    TooDeep,
    #[error("a variable's exponent passes the limit of {0}")]
    DegreeTooHigh(usize),
    #[error("it takes more than the limit of {} products to expand", limits::PRODUCTS)]
    TooLong,
}

/// The value of an expression with no variables.
pub fn integer(text: &str) -> Result<BigInt, Fault> {
    let tokens = tokenize(text)?;
    if let Some(Token::Name(name)) = tokens.iter().find(|token| matches!(token, Token::Name(_))) {
        return Err(Fault::UnexpectedName(name.clone()));
    }
    Ok(evaluate(tokens, 0)?.terms.into_values().sum())
}

/// The expansion of an expression, in which no exponent of a variable may pass `degree`.
pub fn polynomial(text: &str, degree: usize) -> Result<Polynomial, Fault> {
    evaluate(tokenize(text)?, degree)
}

fn evaluate(tokens: Vec<Token>, degree: usize) -> Result<Polynomial, Fault> {
    let mut parser = Parser { tokens: tokens.into_iter().peekable(), depth: 0, products: 0, degree };
    parser.sum_until(None)
}

struct Parser {
    tokens: Peekable<vec::IntoIter<Token>>,
    depth: usize,
    products: usize,
    degree: usize,
}

impl Parser {
    fn eat(&mut self, symbol: char) -> bool {
        self.tokens.next_if_eq(&Token::Symbol(symbol)).is_some()
    }

    fn sum_until(&mut self, end: Option<Token>) -> Result<Polynomial, Fault> {
        let mut sum = self.product()?;
        loop {
            sum = match self.tokens.next() {
                Some(Token::Symbol('+')) => sum.plus(self.product()?),
                Some(Token::Symbol('-')) => sum.plus(self.product()?.negated()),
                token if token == end => return self.within_limits(sum),
                None | Some(Token::Symbol(')')) => return Err(Fault::Brackets),
                Some(_) => return Err(Fault::MissingOperator),
            };
        }
    }

    fn product(&mut self) -> Result<Polynomial, Fault> {
        let mut product = self.factor()?;
        while self.eat('*') || matches!(self.tokens.peek(), Some(Token::Name(_))) {
            let factor = self.factor()?;
            product = self.multiply(&product, &factor)?;
        }
        Ok(product)
    }

    /// Every recursion passes through here.
    fn factor(&mut self) -> Result<Polynomial, Fault> {
        if self.depth > limits::NESTING {
            return Err(Fault::TooDeep);
        }
        self.depth += 1;
        let factor = if self.eat('-') {
            self.factor().map(Polynomial::negated)
        } else if self.eat('+') {
            self.factor()
        } else {
            self.power()
        };
        self.depth -= 1;
        factor
    }

    fn power(&mut self) -> Result<Polynomial, Fault> {
        let base = match self.tokens.next() {
            Some(Token::Number(value)) => self.within_limits(Polynomial::constant(value))?,
            Some(Token::Name(name)) => Polynomial::variable(name),
            Some(Token::Symbol('(')) => self.sum_until(Some(Token::Symbol(')')))?,
            _ => return Err(Fault::MissingOperand),
        };
        if !self.eat('^') {
            return Ok(base);
        }
        let exponent = self.factor()?.to_integer().and_then(|exponent| exponent.to_biguint()).ok_or(Fault::Exponent)?;
        if let Some(base) = base.to_integer() {
            let exponent = u32::try_from(exponent).map_err(|_| Fault::TooLarge)?;
            if base.bits().saturating_sub(1) * u64::from(exponent) > limits::VALUE_BITS {
                return Err(Fault::TooLarge);
            }
            return self.within_limits(Polynomial::constant(base.pow(exponent)));
        }
        let exponent = usize::try_from(exponent).ok().filter(|&exponent| exponent <= self.degree);
        let exponent = exponent.ok_or(Fault::DegreeTooHigh(self.degree))?;
        if let Some(name) = base.variables().next().filter(|&name| base == Polynomial::variable(name.into())) {
            return Ok(Polynomial::power(name.into(), exponent));
        }
        (0..exponent).try_fold(Polynomial::constant(1), |power, _| self.multiply(&power, &base))
    }

    fn multiply(&mut self, a: &Polynomial, b: &Polynomial) -> Result<Polynomial, Fault> {
        self.products += a.terms.len() * b.terms.len();
        if self.products > limits::PRODUCTS {
            return Err(Fault::TooLong);
        }
        self.within_limits(a.times(b))
    }

    fn within_limits(&self, value: Polynomial) -> Result<Polynomial, Fault> {
        if value.terms.values().any(|coefficient| coefficient.bits() > limits::VALUE_BITS) {
            Err(Fault::TooLarge)
        } else if value.terms.keys().flat_map(|monomial| monomial.values()).any(|&exponent| exponent > self.degree) {
            Err(Fault::DegreeTooHigh(self.degree))
        } else {
            Ok(value)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_follow_the_usual_precedence() {
        for (text, value) in [("2+3*4", 14), ("-2^2", -4), ("(-2)^2", 4), ("2^3^2", 512), ("9-3-2", 4), ("2*-3", -6)] {
            assert_eq!(integer(text), Ok(value.into()), "{text}");
        }
    }

    #[test]
    fn spellings_of_one_integer_agree() {
        for text in ["-0XFF_F0", "−65 520", "-2**16 + 2**4", "–2¹⁶ + 2⁴", "-2^{16} + 4·4", "- 0xff\n  f0", "-065520"]
        {
            assert_eq!(integer(text), Ok((-65520).into()), "{text}");
        }
    }

    #[test]
    fn polynomials_are_expanded() {
        assert_eq!(polynomial("(1 + U)^2 - 2u", 48), polynomial("u*u + 1", 48));
        assert_eq!(polynomial("2u^2 - u**2 - u²", 48), Ok(Polynomial::default()));
    }

    #[test]
    fn each_fault_is_named() {
        let deep = format!("{}1{}", "(".repeat(40), ")".repeat(40));
        for (text, fault) in [
            ("12x", Fault::UnexpectedName("x".into())),
            ("1.5", Fault::Character('.')),
            ("0x", Fault::NoDigits),
            ("", Fault::MissingOperand),
            ("1 +", Fault::MissingOperand),
            ("2(3)", Fault::MissingOperator),
            ("(1", Fault::Brackets),
            ("1)", Fault::Brackets),
            ("2^-1", Fault::Exponent),
            ("9^9^9^9", Fault::TooLarge),
            ("2^8192", Fault::TooLarge),
            (&deep, Fault::TooDeep),
        ] {
            assert_eq!(integer(text), Err(fault), "{text}");
        }
        assert_eq!(polynomial("u^4000000000", 48), Err(Fault::DegreeTooHigh(48)));
        assert_eq!(polynomial("(a + b + c + d)^40", 48), Err(Fault::TooLong));
    }
}

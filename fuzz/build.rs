//! Compiles curves so small that a fuzzer finds their points.

const TINY: [&str; 9] = [
    "binary-general",
    "binary-pairing",
    "composite",
    "even-cofactor",
    "full-word",
    "isogeny",
    "plain-cofactor",
    "smallest",
    "ternary-pentanomial",
];

fn main() -> Result<(), curvegen::Error> {
    TINY.iter().try_for_each(|name| curvegen::build(format!("../tests/awkward/{name}.toml")))
}

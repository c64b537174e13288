fn main() -> Result<(), curvegen::Error> {
    curvegen::build("curves/my-curve.toml")
}

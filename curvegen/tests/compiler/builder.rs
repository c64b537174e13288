//! The library, as a build script uses it.

use std::fs;

use curvegen::Builder;

use crate::SMALL;

#[test]
fn the_module_is_named_after_its_description_and_survives_a_fault() {
    let dir = tempfile::tempdir().unwrap();
    let description = dir.path().join("my-curve.v2.toml");
    let builder = Builder::new(&description).out_dir(&dir);
    fs::write(&description, SMALL).unwrap();
    let module = curvegen::generate(&description).unwrap();
    let path = builder.build().unwrap();
    assert_eq!(path, dir.path().join("my-curve.v2.rs"));

    fs::write(&description, "family = 'bn'\nz = 2").unwrap();
    assert!(builder.build().unwrap_err().to_string().contains("my-curve.v2.toml:2:5"));
    assert_eq!(fs::read_to_string(path).unwrap(), module);
}

#[test]
fn a_file_that_is_not_rust_source_is_kept() {
    let dir = tempfile::tempdir().unwrap();
    let [description, other] = ["a.toml", "b.toml"].map(|name| dir.path().join(name));
    [&description, &other].into_iter().for_each(|path| fs::write(path, SMALL).unwrap());
    let error = Builder::new(description).out_dir(&dir).file_name("b.toml").build().unwrap_err();
    assert!(error.to_string().contains("is not Rust source"));
    assert_eq!(fs::read_to_string(other).unwrap(), SMALL);
}

#[test]
fn two_descriptions_cannot_share_an_output() {
    let dir = tempfile::tempdir().unwrap();
    let [first, second] = ["a", "b"].map(|folder| {
        let description = dir.path().join(folder).join("curve.toml");
        fs::create_dir(dir.path().join(folder)).unwrap();
        fs::write(&description, SMALL).unwrap();
        Builder::new(description).out_dir(&dir)
    });
    first.build().unwrap();
    assert!(second.build().unwrap_err().to_string().contains("would both be written"));
    assert_eq!(second.file_name("other.rs").build().unwrap(), dir.path().join("other.rs"));
}

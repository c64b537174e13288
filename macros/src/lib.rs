//! [`curve!`] compiles a curve's description into a module, as the crate that calls it is built.
//!
//! ```
//! curvegen_macros::curve!("examples/my-curve.toml");
//! use my_curve::*;
//!
//! assert_eq!(pairing(&G1Affine::generator(), &G2Affine::generator()), Gt::generator());
//! ```

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Ident, LitStr, parse_macro_input};

/// Expands to the module of the curve that a file describes.
///
/// The path starts at the folder of the crate's `Cargo.toml`. The module is `pub`, and is named after the file's stem,
/// in lower case and with underscores. It needs `curvegen-runtime` among the crate's dependencies, and is compiled
/// again when the file changes. A fault in the description is a compile error that shows its line, and a weak curve
/// is a warning unless the description has `allow_weak = true`.
#[proc_macro]
pub fn curve(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(&parse_macro_input!(input as LitStr)).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(literal: &LitStr) -> syn::Result<TokenStream> {
    let fault = |message: &dyn Display| {
        // rustc puts its own heading before the message.
        let message = message.to_string();
        Error::new(literal.span(), message.strip_prefix("error: ").unwrap_or(&message).trim_end())
    };
    let root =
        env::var_os("CARGO_MANIFEST_DIR").ok_or_else(|| fault(&"`curve!` needs CARGO_MANIFEST_DIR to be set"))?;
    let path = PathBuf::from(root).join(literal.value());
    let output = curvegen::internal::compile(&path).map_err(|error| fault(&error))?;
    // On stable Rust, a macro can warn only by using something deprecated.
    let warning = output.warning.as_ref().map(|warning| {
        let (name, warning) = (Ident::new("WEAK_CURVE", literal.span()), warning.about(&path));
        quote!(const _: () = { #[deprecated(note = #warning)] const #name: () = (); #name };)
    });
    let items: TokenStream = output.source(&path).parse().map_err(|error| fault(&error))?;

    let mut name = module_name(&path).map_err(|message| fault(&message))?;
    name.set_span(literal.span());
    let doc = format!("The curve of `{}`.", literal.value());
    let path = path.to_str().ok_or_else(|| fault(&"the path of the crate is not UTF-8"))?;
    Ok(quote! {
        #[doc = #doc]
        pub mod #name {
            // Makes Cargo rebuild the crate when the description changes.
            const _: &[u8] = ::core::include_bytes!(#path);
            #warning
            #items
        }
    })
}

fn module_name(description: &Path) -> Result<Ident, String> {
    let stem = description.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
    syn::parse_str(&name).map_err(|_| format!("`{name}` cannot be the name of a module: rename the description"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_module_is_named_after_the_file() {
        let name = |path: &str| module_name(Path::new(path)).map(|name| name.to_string());
        assert_eq!(name("curves/my-curve.toml"), Ok("my_curve".into()));
        assert_eq!(name("BLS12 381.v2.toml"), Ok("bls12_381_v2".into()));
        assert!(name("381.toml").is_err_and(|message| message.contains("`381`")));
        assert!(name("type.toml").is_err());
    }
}

//! The targets that get assembly. It reads pointers and lengths as 8 bytes, so x32 and Arm's ILP32 get none.

use proc_macro2::TokenStream;
use quote::quote;

pub fn x86() -> TokenStream {
    quote!(all(target_arch = "x86_64", target_pointer_width = "64"))
}

pub fn arm() -> TokenStream {
    quote!(all(target_arch = "aarch64", target_pointer_width = "64"))
}

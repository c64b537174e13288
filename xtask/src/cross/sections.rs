//! Whether a program reads data from its code, which faults where code is execute-only.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};

/// Takes what `objdump --section-headers --disassemble --no-show-raw-insn` prints for x86-64.
pub fn check(listing: &str) -> Result<String> {
    let hex = |word: &str| u64::from_str_radix(word, 16).ok();
    let section = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, name, size, start, _, _, _] if name.starts_with('.') => Some((name.to_owned(), hex(start)?, hex(size)?)),
        _ => None,
    };
    let sections: BTreeMap<String, Range<u64>> =
        listing.lines().filter_map(section).map(|(name, start, size)| (name, start..start + size)).collect();
    let [code, constants] = [".text", ".rodata"].map(|name| sections.get(name).context("the listing has no sections"));
    let (code, constants) = (code?, constants?);

    let mut constants_read = 0;
    for line in listing.lines().filter(|line| line.contains("(%rip)")) {
        let Some((address, symbol)) = line.rsplit_once("# ").and_then(|(_, target)| target.split_once(' ')) else {
            continue;
        };
        let address = hex(address).context("an address is not hexadecimal")?;
        let is_function_pointer = line.contains("\tlea ") && !symbol.contains("+0x");
        ensure!(!code.contains(&address) || is_function_pointer, "this takes data from the code: {}", line.trim());
        constants_read += usize::from(constants.contains(&address));
    }
    ensure!(constants_read > 0, "the listing refers to no constant");
    Ok(format!("{constants_read} references to read-only data, and none into the code"))
}

#[test]
fn data_in_the_code_is_found() {
    let clean = " 1 .rodata 00000100 0000000000001000 0000000000001000 00001000 2**5
 2 .text 00000100 0000000000002000 0000000000002000 00002000 2**4
    2000:\tvmovapd -0x1008(%rip),%ymm0        # 1000 <anon+0x8>
    2008:\tlea    0x71(%rip),%rax        # 2080 <function>\n";
    assert!(check(clean).unwrap().starts_with("1 references"));
    for planted in ["vmovapd 0x68(%rip),%ymm0  # 2080 <function>", "lea    0x70(%rip),%rax  # 2088 <function+0x8>"] {
        assert!(check(&format!("{clean}    2010:\t{planted}\n")).is_err(), "{planted}");
    }
    assert!(check("").is_err());
}

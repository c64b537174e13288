//! Which tables there are, and which operations fill them.

use super::{Cell, Layout, Table};
use crate::{data, peers};

const PBC: [&str; 8] = ["pbc-a", "pbc-d159", "pbc-d201", "pbc-d224", "pbc-e", "pbc-f", "pbc-g149", "pbc-a1"];
const BINARY: [&str; 8] = ["b163", "k163", "b233", "k233", "b283", "k283", "b571", "k571"];

/// A label, and the name of an operation.
type Labelled<'a> = &'a [(&'a str, &'a str)];

const MIRACL_PAIRINGS: Labelled = &[
    ("G1 multiple", "g1_mul"),
    ("G1, fixed base", "g1_fixed"),
    ("G2 multiple", "g2_mul"),
    ("G2, fixed base", "g2_fixed"),
    ("Pairing", "pairing"),
    ("Prepared pairing", "prepared_pairing"),
    ("Gt power", "gt_pow"),
    ("Gt, fixed base", "gt_fixed"),
    ("One more pair", "one_more"),
    ("One more, prepared", "one_more_prepared"),
];

fn cell(subject: &str, operation: &str) -> Cell {
    Cell { subject: subject.into(), operation: operation.into(), backend: None }
}

fn table(title: &'static str, text: &'static str, layout: Layout) -> Table {
    Table { title, text, layout, is_in_cycles: false, chart: None }
}

impl Table {
    fn charted(self, stem: &'static str) -> Self {
        Self { chart: Some(stem), ..self }
    }

    fn in_cycles(self) -> Self {
        Self { is_in_cycles: true, ..self }
    }
}

fn pairings(curves: &[&str]) -> Layout {
    Layout::List(curves.iter().map(|curve| (format!("`{curve}`"), cell(curve, "pairing"))).collect())
}

fn list(subject: &str, operations: Labelled) -> Vec<(String, Cell)> {
    operations.iter().map(|(label, operation)| (label.to_string(), cell(subject, operation))).collect()
}

/// A line for each subject, whose name is `prefix` and its label.
fn by_subject(prefix: &str, subjects: &[&str], operations: Labelled) -> Layout {
    let cells = |name: &str| {
        operations.iter().map(|(_, operation)| Some(cell(&format!("{prefix}{name}"), operation))).collect()
    };
    let columns = operations.iter().map(|(label, _)| label.to_string()).collect();
    Layout::Grid(columns, subjects.iter().map(|name| (format!("`{name}`"), cells(name))).collect())
}

/// A column for each subject. `has` tells which cells exist.
fn by_operation(subjects: &[&str], operations: Labelled, has: fn(&str, &str) -> bool) -> Layout {
    let cells =
        |operation: &str| subjects.iter().map(|name| has(name, operation).then(|| cell(name, operation))).collect();
    let lines = operations.iter().map(|(label, operation)| (label.to_string(), cells(operation))).collect();
    Layout::Grid(subjects.iter().map(|name| format!("`{name}`")).collect(), lines)
}

/// The first is the headline.
pub fn tables() -> Vec<Table> {
    [
        todays_curves(),
        vector_back_ends(),
        pbc(),
        ate_pairing(),
        miracl_powers(),
        miracl_curves(),
        eta_t(),
        edwards(),
        whole_jobs(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn todays_curves() -> Vec<Table> {
    let on = |backend: &'static str| {
        (format!("A pairing on `{backend}`"), Cell { backend: Some(backend), ..cell("bls12-381", "pairing") })
    };
    let groups: Labelled = &[
        ("Multiple in G1", "g1_mul"),
        ("Multiple in G2", "g2_mul"),
        ("Power in Gt", "gt_pow"),
        ("MSM of 2¹² points in G1", "msm_4096"),
        ("MSM of 2¹⁶ points in G1", "msm_65536"),
    ];
    let others: Labelled = &[
        ("Each pairing of a batch of 16", "each_of_batch"),
        ("A pairing with G2 prepared", "prepared_pairing"),
        ("One more pair in a product", "one_more"),
        ("Product in Fp", "fp_mul"),
        ("Inversion in Fp", "fp_invert"),
        ("Hash to G1", "g1_hash"),
        ("Hash to G2", "g2_hash"),
        ("Decompression in G1", "g1_decompress"),
        ("Decompression in G2", "g2_decompress"),
        ("Fixed base in G1", "g1_fixed"),
        ("Fixed base in G2", "g2_fixed"),
        ("Fixed base in Gt", "gt_fixed"),
    ];
    let bls =
        [["avx2", "adx", "comba", "portable"].map(on).into(), list("bls12-381", others), list("bls12-381", groups)];
    let larger = [
        "bls24-509",
        "bls48-581",
        "bw6-761",
        "kss16-330",
        "kss18-638",
        "mnt4-298",
        "mnt6-298",
        "mnt4-753",
        "miracl-ssp-1536",
    ];
    vec![
        table("One pairing", "", pairings(&["bls12-381", "bls12-377", "bn254", "bn254-nogami"])).charted("pairing"),
        table(
            "",
            "For `bls48-581` and `miracl-ssp-1536`, RELIC's time is on its own curves of those sizes.",
            pairings(&larger),
        ),
        table("Around the pairing", "On `bls12-381`:", Layout::List(bls.concat())).charted("bls12-381"),
        table("", "On `bn254`:", Layout::List(list("bn254", groups))),
    ]
}

fn vector_back_ends() -> Vec<Table> {
    let others = data::parse(data::TARGETS).filter(|target| target.library == peers::own::AVX2);
    let curves = ["bls12-381", "bn254", "bw6-761"].into_iter().chain(others.map(|target| target.curve));
    let line = |curve: &str| (format!("`{curve}`"), Cell { backend: Some("ifma"), ..cell(curve, "pairing") });
    let text = "One pairing on each curve over a prime field. The table is empty if the processor lacks AVX-512 IFMA.";
    vec![table("The two vector back ends", text, Layout::OverAvx2(curves.map(line).collect()))]
}

fn pbc() -> Vec<Table> {
    let group = |text: &'static str, prefix: &str, power: &str| {
        let columns = [("Power", power), ("Making a table", "table"), ("Power from it", "fixed"), ("Random", "random")];
        let columns = columns.into_iter().chain((prefix == "fr").then_some(("Product", "mul")));
        let columns = Vec::from_iter(columns.map(|(label, name)| (label, format!("{prefix}_{name}"))));
        let columns = Vec::from_iter(columns.iter().map(|(label, name)| (*label, name.as_str())));
        table("", text, by_subject("", &PBC, &columns))
    };
    let columns: Labelled =
        &[("Pairing", "pairing"), ("Preprocessing", "prepare"), ("Pairing after it", "prepared_pairing")];
    let interpreted = ["a", "a1", "d159", "f", "g149", "bls12-381"];
    let run_time = [("pairing", "pairing"), ("G1 multiple", "g1_mul"), ("loading", "from_param")].into_iter().flat_map(
        |(label, operation)| {
            interpreted.map(|x| (format!("`{x}`, {label}"), cell(&format!("run-time-{x}"), operation)))
        },
    );
    let in_g1 = "jPBC times three calls (`pow`, `powZn` and `mul`) that are one operation in a group. Its pairings are those above. In G1:";
    vec![
        table("PBC's pairings", "", by_subject("", &PBC, columns)).charted("pbc"),
        Table { title: "jPBC's operations", ..group(in_g1, "g1", "mul") }.charted("jpbc-g1"),
        group("In G2:", "g2", "mul").charted("jpbc-g2"),
        group("In Gt:", "gt", "pow").charted("jpbc-gt"),
        group("In Zr:", "fr", "pow"),
        table("Interpreted curves", "`adx` is the compiled module on that back end.", Layout::List(run_time.collect())),
    ]
}

fn ate_pairing() -> Vec<Table> {
    let rows: Labelled = &[
        ("Unreduced product", "mul_wide"),
        ("Reduction", "reduce"),
        ("Product in Fp", "fp_mul"),
        ("Product in Fp2", "fp2_mul"),
        ("Square in Fp2", "fp2_square"),
        ("Double in G1", "g1_double"),
        ("Sum in G1", "g1_add"),
        ("Double in G2", "g2_double"),
        ("Sum in G2", "g2_add"),
        ("Square in Fp12", "fp12_square"),
        ("Product in Fp12", "fp12_mul"),
        ("Miller loop, with G2 prepared", "miller_loop"),
        ("Preparing G2", "prepare"),
        ("Final exponentiation", "final_exp"),
        ("Pairing", "pairing"),
    ];
    let text =
        "Cycles at the measured clock. A lone operation runs on the integer back end, and independent calls overlap.";
    let counts = "Unreduced products and reductions on the integer back ends, inversions aside, beside those that ate-pairing states:";
    vec![
        table("ate-pairing's cycles and counts", text, by_operation(&["bn254-nogami"], rows, |_, _| true)).in_cycles(),
        table("", counts, Layout::Counts),
    ]
}

fn miracl_powers() -> Vec<Table> {
    let rows: Labelled = &[
        ("A full exponent", "pow"),
        ("Each of a batch of eight", "each_of_batch"),
        ("R: DH, DSA signing", "short_pow"),
        ("S: the same with base 3", "short_small_base"),
        ("P: the same with a table", "short_fixed"),
        ("D: DSA verifying", "short_double"),
        ("V: RSA, e = 3", "rsa_public_3"),
        ("V: RSA, e = 65537", "rsa_public"),
        ("RSA decryption, checked", "rsa_private"),
    ];
    let moduli = ["modulus-512", "modulus-1024", "modulus-2048", "modulus-4096", "modulus-8192"];
    let text = "The modulus is [known only at run time](modular.md). The first two rows prepare it in each call, as OpenSSL does. The letters\n\
        are MIRACL's, which gives these powers' times as those of the protocols. Their exponents have 160 bits up to a modulus of 1,024,\n\
        and 256 above.";
    vec![table("MIRACL's powers", text, by_operation(&moduli, rows, |_, _| true)).charted("powers")]
}

fn miracl_curves() -> Vec<Table> {
    let bmark = ["miracl-bmark-160", "miracl-bmark-192", "miracl-bmark-224", "miracl-bmark-256"];
    let prime = ["secp160r1", "p192", "p224", "p256"];
    let multiples: Labelled =
        &[("ER: a multiple", "mul"), ("ED: a sum of two", "double_mul"), ("EP: a fixed base", "fixed")];
    let protocols: Labelled = &[("ECDSA, sign", "sign"), ("ECDSA, verify", "verify"), ("ECDH", "agree")];
    let ibe: Labelled = &[
        ("Encrypt", "encrypt"),
        ("Encrypt, with precomputation", "prepared_encrypt"),
        ("Decrypt", "decrypt"),
        ("Decrypt, with precomputation", "prepared_decrypt"),
    ];
    let tate: Labelled = &[("Tate pairing", "pairing"), ("Tate pairing, with precomputation", "prepared_pairing")];
    let symmetric = ["miracl-ssp-512", "miracl-ss2-379", "miracl-ssp-1536", "miracl-ss2-1223"];
    let asymmetric = ["miracl-cp-512", "miracl-mnt-160", "miracl-bn-256", "miracl-kss18-512", "miracl-bls24-640"];
    let in_type_1 =
        |curve: &str, name: &str| !curve.contains("ss2") || !name.starts_with("g2") && name != "one_more_prepared";
    vec![
        table(
            "MIRACL's point multiplications",
            "MIRACL gives these times as those of ECDH and ECDSA too.",
            by_subject("", &[&bmark[..], &prime, &BINARY].concat(), multiples),
        )
        .charted("multiples"),
        table(
            "",
            "The whole protocols, with hashing and deterministic nonces. Signing uses the generator's table.",
            by_subject("sec1-", &[&prime[..], &BINARY].concat(), protocols),
        ),
        table(
            "MIRACL's identity-based encryption",
            "On `miracl-ssp-512`, with a message of 32 bytes.",
            Layout::List([list("ibe", ibe), list("miracl-ssp-512", tate)].concat()),
        ),
        table("MIRACL's pairings", "Type 1:", by_operation(&symmetric, MIRACL_PAIRINGS, in_type_1))
            .charted("miracl-type-1"),
        table("", "Type 3:", by_operation(&asymmetric, MIRACL_PAIRINGS, |_, _| true)).charted("miracl-type-3"),
    ]
}

fn edwards() -> Vec<Table> {
    let curves = ["ed25519", "jubjub", "bandersnatch", "baby-jubjub"];
    let operations: Labelled = &[("A multiple", "mul"), ("An MSM of 2¹⁶ points", "msm_65536")];
    vec![table("Edwards curves", "Beside their usual crates.", by_subject("", &curves, operations))]
}

fn eta_t() -> Vec<Table> {
    let line = |m: u32| {
        let curve = format!("etat-3-{m}");
        let cells = ["fp_mul", "fp_frobenius", "pairing"].map(|operation| cell(&curve, operation));
        (
            format!("`{curve}`"),
            cells.into_iter().chain([cell("two-threads", &format!("etat_3_{m}"))]).map(Some).collect(),
        )
    };
    let columns = ["Product", "Cube", "Pairing", "Pairing on two threads"].map(String::from);
    let grid = Layout::Grid(columns.into(), [97, 193, 509].map(line).into());
    vec![table("The eta_T library's operations", "Cycles at the measured clock.", grid).in_cycles()]
}

fn whole_jobs() -> Vec<Table> {
    let protocols = [
        list(
            "bls-signatures",
            &[
                ("BLS, sign", "sign"),
                ("BLS, verify", "verify"),
                ("BLS, verify under 512 keys", "verify_512_keys"),
                ("BLS, a batch of 64", "batch_64"),
            ],
        ),
        list("groth16", &[("`groth16`, verify", "verify")]),
        list("ark-groth16-bls12-381", &[("`ark-groth16`, verify", "verify"), ("`ark-groth16`, prove", "prove")]),
        list(
            "ark-groth16-bn254",
            &[("The same on `bn254`, verify", "verify"), ("The same on `bn254`, prove", "prove")],
        ),
    ];
    let threads: Labelled = &[
        ("MSM of 2¹² points on `bls12-381`", "msm_4096"),
        ("MSM of 2¹⁶ points", "msm_65536"),
        ("A batch of 64 pairings", "batch_64"),
        ("A product of 64 pairings", "product_64"),
        ("One pairing on `miracl-ss2-379`", "miracl_ss2_379"),
        ("One on `miracl-ss2-1223`", "miracl_ss2_1223"),
    ];
    let text = "On `bls12-381`. Signatures have their keys in G1, and are decoded beforehand on both sides. Each Groth16 circuit has one public\n\
        input. arkworks has its feature `asm` on, and proves 2¹⁶ - 2 squarings.";
    let batches: Labelled = &[
        ("Decompression in G1, each of 256", "g1_decompress"),
        ("Decompression in G2, each of 256", "g2_decompress"),
        ("Hash to G2, each of 256", "g2_hash"),
        ("Multiple in G1, each of 256", "g1_mul"),
        ("NTT of 2¹⁶ values", "ntt_65536"),
    ];
    let blobs: Labelled = &[
        ("Commit to a blob", "commit"),
        ("Verify a blob", "verify_blob"),
        ("A blob's cells and proofs", "cells_and_proofs"),
        ("Verify 128 cells", "verify_128_cells"),
    ];
    let of_batches = "On `bls12-381`. Our `Domain` is built beforehand, and `c-kzg` has `precompute` 8.";
    vec![
        table("Batches and blobs", of_batches, Layout::List([list("batches", batches), list("blobs", blobs)].concat())),
        table("Protocols", text, Layout::List(protocols.concat())).charted("protocols"),
        table(
            "Two threads",
            "Under the feature `parallel`. These vary most with a shared machine's load.",
            Layout::List(list("two-threads", threads)),
        ),
    ]
}

//! The list of what a search found.

use std::fmt::Display;

use crate::cli::report;
use crate::construction::sparse::is_sparse;
use crate::curve::Family;
use crate::math::{two_adicity, weight};
use crate::search::{Embedded, Found};

/// The columns' headings, and a curve's cells. All curves of one search have the same columns.
pub type Row = Vec<(String, String)>;

pub fn of_pairing(found: &Found, shows_p_adicity: bool) -> Row {
    let Found { curve, cost, .. } = found;
    let mut cells = Vec::new();
    let mut add = |heading: &str, value: &dyn Display| cells.push((heading.into(), value.to_string()));
    add("name", &curve.name.to_lowercase());
    add("p bits", &curve.fp.modulus.bits());
    add("r bits", &curve.fr.modulus.bits());
    add("security", &curve.security().bits());
    add("2-adicity", &two_adicity(&curve.fr.modulus));
    if shows_p_adicity {
        add("p 2-adicity", &two_adicity(&curve.fp.modulus));
    }
    add("products", &cost.products);
    add("reductions", &cost.reductions);
    if let Some(discriminant) = found.discriminant {
        add("discriminant", &discriminant);
        add("embedding degree", &curve.k);
    }
    if let Some(bits) = &found.twist_security {
        add("twist security", bits);
    }
    if solves_pell_equation(found) {
        add("cofactor", &curve.g1.cofactor);
    } else if let Some(twist) = curve.twist_name() {
        // The later steps of these towers are roots of the variable before.
        for step in curve.tower.steps.iter().take(2) {
            add(&format!("{}^{}", step.variable, step.degree), &curve.tower.spell(&step.nonresidue).replace(' ', ""));
        }
        add("twist", &twist);
    }
    if let Some(Family::Bw6(_, ht, hy)) = curve.family {
        add("ht", &ht);
        add("hy", &hy);
    }
    if let Some((key, value)) = seed(found) {
        add("weight", &weight(&found.seed()));
        add(key, &value);
    }
    cells
}

pub fn of_embedded(found: &Embedded) -> Row {
    let cells: [(&str, &dyn Display); _] = [
        ("name", &found.name.to_lowercase()),
        ("p bits", &found.numbers.p.bits()),
        ("r bits", &found.numbers.r.bits()),
        ("security", &found.security()),
        ("2-adicity", &two_adicity(&found.numbers.r)),
        ("cofactor", &found.numbers.cofactor()),
        ("discriminant", &found.discriminant),
        ("embedding degree", &found.embedding_degree),
        ("twist security", &found.twist_security),
    ];
    cells.map(|(heading, value)| (heading.into(), value.to_string())).into()
}

/// A file for PBC names no family.
fn solves_pell_equation(found: &Found) -> bool {
    found.discriminant.is_some() && found.curve.family.is_none_or(is_sparse)
}

/// The seed's name and value, if the search chose it by its weight.
pub fn seed(found: &Found) -> Option<(&'static str, String)> {
    let is_random = found.parameters.as_ref().is_some_and(|parameters| parameters.factors.is_some());
    (!is_random && !solves_pell_equation(found))
        .then(|| (if found.curve.z.is_some() { "z" } else { "r" }, report::seed(&found.seed())))
}

pub fn table(curves: &[Row]) -> String {
    let (headers, rows): (Vec<Vec<_>>, Vec<Vec<_>>) = curves.iter().map(|row| row.iter().cloned().unzip()).unzip();
    let header = headers.into_iter().next().unwrap_or_default();
    let rows: Vec<_> = std::iter::once(header.clone()).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or_default();
    let widths: Vec<_> = (0..header.len()).map(width).collect();
    let line = |row: &[String]| {
        let cells: String = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}  ")).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(|row| line(row)).collect()
}

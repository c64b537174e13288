//! Bar charts in SVG.

use std::fmt::Write;

use super::markdown::time;
use super::{Report, Table};

const LINE: usize = 20;
const MARGIN: usize = 16;
const LONGEST_BAR: f64 = 400.0;
/// Of a character of the 13-pixel font, generously.
const LETTER: usize = 7;
const OURS: &str = "#1f6feb";
const THEIRS: &str = "#9aa4af";
const BEHIND: &str = "#d1571a";

enum Line {
    Heading(String),
    /// The length is a share of the longest.
    Bar {
        label: String,
        length: f64,
        colour: &'static str,
        figure: String,
    },
}

/// A group of bars for each row: our time and each peer's.
pub fn times(report: &Report, table: &Table) -> String {
    let mut lines = Vec::new();
    for (label, row) in table.cells().into_iter().filter_map(|(label, cell)| Some((label, report.row(cell)?))) {
        let mut peers = Vec::from_iter(row.rivals());
        peers.sort_by(|a, b| a.microseconds.total_cmp(&b.microseconds));
        let slowest = peers.iter().map(|peer| peer.microseconds).fold(row.microseconds, f64::max);
        let bar = |label: String, microseconds: f64, colour: &'static str| Line::Bar {
            label,
            length: microseconds / slowest,
            colour,
            figure: time(microseconds),
        };
        lines.extend([Line::Heading(label), bar("curvegen".into(), row.microseconds, OURS)]);
        lines.extend(peers.iter().map(|peer| bar(peer.name(), peer.microseconds, THEIRS)));
    }
    draw(report, "One pairing on one thread; shorter is faster", &lines, None)
}

/// A bar for each cell that has a peer: our time over the fastest one's.
pub fn ratios(report: &Report, table: &Table) -> String {
    let cells = table.cells().into_iter().filter_map(|(label, cell)| Some((label, report.row(cell)?.fastest()?)));
    let cells = Vec::from_iter(cells);
    let greatest = cells.iter().map(|(_, peer)| peer.ratio).fold(1.0, f64::max);
    let lines = cells.into_iter().map(|(label, peer)| Line::Bar {
        label,
        length: peer.ratio / greatest,
        colour: if peer.ratio > 1.0 { BEHIND } else { OURS },
        figure: format!("{:.2} of {}", peer.ratio, peer.name()),
    });
    draw(report, "Our time over the fastest peer's; the line is a tie", &Vec::from_iter(lines), Some(1.0 / greatest))
}

fn plain(text: &str) -> String {
    text.replace('`', "").replace('&', "&amp;").replace('<', "&lt;")
}

fn draw(report: &Report, title: &str, lines: &[Line], tie: Option<f64>) -> String {
    let labels = lines.iter().filter_map(|line| if let Line::Bar { label, .. } = line { Some(label) } else { None });
    let left = 2 * MARGIN + LETTER * labels.map(|label| plain(label).chars().count()).max().unwrap_or(0);
    let (mut body, top) = (String::new(), MARGIN + LINE + LINE / 2);
    let mut y = top;
    for line in lines {
        match line {
            Line::Heading(text) => {
                y += if y == top { 0 } else { LINE / 2 };
                writeln!(body, r#"<text x="{MARGIN}" y="{}" font-weight="bold">{}</text>"#, y + 13, plain(text))
            }
            Line::Bar { label, length, colour, figure } => {
                let (width, label) = (length * LONGEST_BAR, plain(label));
                let (before, after, baseline) = (left - 8, left as f64 + width + 6.0, y + 12);
                writeln!(
                    body,
                    r#"<text x="{before}" y="{baseline}" text-anchor="end">{label}</text>
<rect x="{left}" y="{y}" width="{width:.1}" height="15" rx="2" fill="{colour}"/>
<text x="{after:.1}" y="{baseline}" stroke="white" stroke-width="4" paint-order="stroke">{figure}</text>"#
                )
            }
        }
        .expect("a string has room");
        y += LINE;
    }
    let tie = tie.map_or_else(String::new, |share| {
        format!(
            "<path d=\"M{:.1} {}V{y}\" stroke=\"#57606a\" stroke-dasharray=\"4 3\"/>\n",
            left as f64 + share * LONGEST_BAR,
            top - 4
        )
    });
    let (width, height, processor) = (left + LONGEST_BAR as usize + 190, y + LINE + MARGIN, plain(&report.processor));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">
<rect width="100%" height="100%" fill="white"/>
<text x="{MARGIN}" y="{}" font-size="15" font-weight="bold">{title}</text>
{tie}{body}<text x="{MARGIN}" y="{}" font-size="11" fill="#57606a">{processor}. † Measured on a Zen 3, and scaled by blst's pairing on both.</text>
</svg>
"##,
        MARGIN + 12,
        y + LINE - 2,
    )
}

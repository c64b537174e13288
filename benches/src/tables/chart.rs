//! Bar charts of the tables.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::markdown::time;
use super::{Report, Table};

const LINE: u32 = 20;
const MARGIN: u32 = 16;
const LONGEST_BAR: u32 = 400;
/// The room to the right of the longest bar, as a share of it.
const FIGURE: f64 = 0.5;
/// Of a character of the font, generously.
const LETTER: u32 = 7;
const FONT: (&str, u32) = ("Helvetica, Arial, sans-serif", 16);
const OURS: RGBColor = RGBColor(0x1f, 0x6f, 0xeb);
const THEIRS: RGBColor = RGBColor(0x9a, 0xa4, 0xaf);
const BEHIND: RGBColor = RGBColor(0xd1, 0x57, 0x1a);

enum Line {
    Heading(String),
    /// The length is a share of the longest.
    Bar {
        label: String,
        length: f64,
        colour: RGBColor,
        figure: String,
    },
}

/// A group of bars for each row: our time and each peer's.
pub fn times(report: &Report, table: &Table) -> Result<String> {
    let mut lines = Vec::new();
    for (label, row) in table.cells().into_iter().filter_map(|(label, cell)| Some((label, report.row(cell)?))) {
        let mut peers = Vec::from_iter(row.rivals());
        peers.sort_by(|a, b| a.microseconds.total_cmp(&b.microseconds));
        let slowest = peers.iter().map(|peer| peer.microseconds).fold(row.microseconds, f64::max);
        let bar = |label: String, microseconds: f64, colour: RGBColor| Line::Bar {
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
pub fn ratios(report: &Report, table: &Table) -> Result<String> {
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

fn draw(report: &Report, title: &str, lines: &[Line], tie: Option<f64>) -> Result<String> {
    let labels = lines.iter().map(|(Line::Heading(label) | Line::Bar { label, .. })| label.replace('`', ""));
    let labels = Vec::from_iter(labels);
    let left = MARGIN + LETTER * labels.iter().map(|label| label.chars().count() as u32).max().unwrap_or(0);
    let (rows, width) = (lines.len() as f64, (f64::from(LONGEST_BAR) * (1.0 + FIGURE)) as u32);
    let (mut svg, size) = (String::new(), (2 * MARGIN + left + width, 2 * MARGIN + LINE * (lines.len() as u32 + 3)));
    {
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        let note = format!("{}. † Measured on a Zen 3, and scaled by blst's pairing on both.", report.processor);
        page.draw_text(title, &(FONT.0, 19, FontStyle::Bold).into(), (MARGIN as i32, MARGIN as i32))?;
        page.draw_text(&note, &(FONT.0, 14).into(), (MARGIN as i32, (size.1 - MARGIN - LINE / 2) as i32))?;
        let area = page.margin(MARGIN + 3 * LINE / 2, MARGIN + 3 * LINE / 2, MARGIN + left, MARGIN);
        let mut chart = ChartBuilder::on(&area).build_cartesian_2d(0.0..1.0 + FIGURE, rows..0.0)?;
        chart.draw_series(tie.map(|x| PathElement::new([(x, 0.0), (x, rows)], THEIRS)))?;
        let [before, after] =
            [HPos::Right, HPos::Left].map(|side| TextStyle::from(FONT).pos(Pos::new(side, VPos::Center)));
        for (row, (line, label)) in lines.iter().zip(labels).enumerate() {
            let middle = row as f64 + 0.5;
            let (x, y) = chart.backend_coord(&(0.0, middle));
            let Line::Bar { length, colour, figure, .. } = line else {
                let bold = TextStyle::from((FONT.0, FONT.1, FontStyle::Bold)).pos(after.pos);
                page.draw_text(&label, &bold, (MARGIN as i32, y))?;
                continue;
            };
            chart.draw_series([Rectangle::new([(0.0, middle - 0.38), (*length, middle + 0.38)], colour.filled())])?;
            page.draw_text(&label, &before, (x - 8, y))?;
            page.draw_text(figure, &after, (chart.backend_coord(&(*length, middle)).0 + 6, y))?;
        }
        page.present()?;
    }
    Ok(svg)
}

//! The report as one page with charts. It has no script, and loads nothing.

use html_escape::encode_safe as escape;

use super::table::COLUMNS;
use super::{CartTally, Report};

const FAULTS_LISTED: usize = 100;

/// A chart with a bar for each label: its length, and what is written after it.
fn bars<'a>(title: &str, full: f64, rows: impl Iterator<Item = (&'a str, f64, String)>) -> String {
    let row = |(label, length, words): (&str, f64, String)| {
        let (label, percent) = (escape(label), 100.0 * length / full.max(1.0));
        format!(
            "<tr><th>{label}<td class=track><div style=\"width:{percent:.1}%\"></div><td>{words}\n"
        )
    };
    let rows: String = rows.map(row).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("<h2>{title}</h2>\n<table class=bars>\n{rows}</table>\n")
    }
}

impl Report {
    /// The page.
    pub fn html(&self) -> String {
        let style = include_str!("page.css");
        let parts = [
            self.hours_chart(),
            self.finished_chart(),
            self.ranking(),
            self.html_table(),
            self.fault_list(),
        ];
        format!(
            "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
             <meta name=viewport content=\"width=device-width\">\n<title>Kyotai kiosk report</title>\n\
             <style>\n{style}</style>\n<h1>Kyotai kiosk report</h1>\n<p>{}</p>\n{}</html>\n",
            self.totals(),
            parts.concat()
        )
    }

    fn hours_chart(&self) -> String {
        let busy = || (0..24).filter(|&hour| self.by_hour[hour] > 0);
        let Some((first, last)) = busy().min().zip(busy().max()) else { return String::new() };
        let most = f64::from(self.by_hour.into_iter().max().unwrap_or(1));
        let column = |hour: usize| {
            let (goes, height) = (self.by_hour[hour], 160.0 * f64::from(self.by_hour[hour]) / most);
            format!("<li><b>{goes}</b><div style=\"height:{height:.0}px\"></div>{hour}:00\n")
        };
        format!(
            "<h2>Plays by hour</h2>\n<ol class=hours>\n{}</ol>\n",
            (first..=last).map(column).collect::<String>()
        )
    }

    fn finished_chart(&self) -> String {
        let words = |cart: &CartTally| format!("{:.0}% of {}", cart.finished_percent(), cart.goes);
        let played = self.carts.iter().filter(|cart| cart.goes > 0);
        bars(
            "Share who finished",
            100.0,
            played.map(|cart| (&*cart.title, cart.finished_percent(), words(cart))),
        )
    }

    fn ranking(&self) -> String {
        let most = self.carts.iter().map(|cart| cart.votes).max().unwrap_or(0);
        let voted = self.carts.iter().filter(|_| most > 0);
        let votes = voted.map(|cart| (&*cart.title, cart.votes.into(), cart.votes.to_string()));
        let words = |cart: &CartTally| format!("{} from {}", cart.mean_stars(), cart.rated());
        let mut stars: Vec<_> = self
            .carts
            .iter()
            .filter_map(|cart| Some((&*cart.title, cart.stars()?, words(cart))))
            .collect();
        stars.sort_by(|one, other| other.1.total_cmp(&one.1));
        bars("Vote ranking", most.into(), votes)
            + &bars("Vote ranking, by stars", 5.0, stars.into_iter())
    }

    fn html_table(&self) -> String {
        let columns = || {
            COLUMNS[1..]
                .iter()
                .map(|column| (column, if column.is_text { " class=text" } else { "" }))
        };
        let heads: String =
            columns().map(|(column, class)| format!("<th{class}>{}", column.head)).collect();
        let row = |cart| {
            let cells = columns()
                .map(|(column, class)| format!("<td{class}>{}", escape(&(column.cell)(cart))));
            format!("<tr>{}\n", cells.collect::<String>())
        };
        let rows: String = self.carts.iter().map(row).collect();
        format!(
            "<h2>Games</h2>\n<div class=wide><table class=figures>\n<tr>{heads}\n{rows}</table></div>\n"
        )
    }

    fn fault_list(&self) -> String {
        let item = |(at, message): &(Option<jiff::civil::DateTime>, String)| {
            let at = at.map_or("(no time)".into(), |at| at.strftime("%F %T").to_string());
            format!("<li>{at} {}\n", escape(message))
        };
        let items: String = self.faults.iter().rev().take(FAULTS_LISTED).map(item).collect();
        if items.is_empty() {
            items
        } else {
            format!("<h2>Latest faults</h2>\n<ul>\n{items}</ul>\n")
        }
    }
}

//! What the live page says. All of it is made here, so a visitor's browser is never sent a vote that
//! it is not to show.

use std::collections::BTreeSet;
use std::time::Instant;

use html_escape::encode_safe as escape;
use kyotai::Language;
use kyotai::host::ShownScore;
use kyotai_kiosk::{Activity, CartTally, Report};

use crate::hub::{Live, Presence};
use crate::secrets::Secrets;

pub(super) struct Page<'a> {
    pub(super) live: &'a Live,
    pub(super) secrets: &'a Secrets,
    pub(super) language: Language,
    pub(super) is_operator: bool,
}

impl Page<'_> {
    fn either<T>(&self, en: T, ja: T) -> T {
        if self.language == Language::Japanese { ja } else { en }
    }

    pub(super) fn html(&self) -> String {
        let Secrets { public_path, operator_path, .. } = self.secrets;
        let (path, title) = match self.is_operator {
            true => (operator_path, self.either("Kyotai stand: operator", "Kyotai 展示：運営用")),
            false => (public_path, self.either("Kyotai stand", "Kyotai 展示ブース")),
        };
        let (code, style) =
            (self.language.code(), [Report::STYLE, include_str!("live.css")].concat());
        let mut links =
            self.either("<a href=?lang=ja>日本語</a>", "<a href=?lang=en>English</a>").to_owned();
        if self.is_operator {
            let (report, public) =
                self.either(("Whole report", "Visitors' page"), ("レポート全体", "来場者用ページ"));
            links += &format!(
                "<a href=\"/{path}/report?lang={code}\">{report}</a>\
                 <a href=\"/{public_path}?lang={code}\">{public}</a>"
            );
        }
        let stale = self.either(
            "The stand does not answer. This page is out of date.",
            "サーバーが応答しません。表示は最新ではありません。",
        );
        let parts = match self.is_operator {
            true => vec![
                self.troubles(),
                self.cabinets(),
                self.vote(),
                self.switch(),
                self.leaderboards(),
            ],
            false => vec![self.vote(), self.leaderboards(), self.cabinets()],
        };
        let parts: String = parts.iter().map(|part| format!("<div>{part}</div>\n")).collect();
        format!(
            "<!doctype html>\n<html lang={code}>\n<meta charset=utf-8>\n\
             <meta name=viewport content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{style}</style>\n<script defer src=\"/{path}/live.js\"></script>\n\
             <header><h1>{title}</h1><nav>{links}</nav></header>\n\
             <p id=stale class=alarm role=alert hidden>{stale}</p>\n<main>\n{parts}</main>\n</html>\n"
        )
    }

    fn troubles(&self) -> String {
        let troubles = self.live.broker_trouble.iter().chain(&self.live.disk_trouble);
        troubles.map(|trouble| format!("<p class=alarm>{}</p>", escape(trouble))).collect()
    }

    fn vote(&self) -> String {
        if self.is_operator || self.live.is_revealed {
            return self.live.report.ranking_html(self.language);
        }
        let secret = self.either(
            "The vote is secret until the results are announced.",
            "投票の結果は、発表までひみつです。",
        );
        format!("<p class=secret>{secret}</p>")
    }

    /// Revealing takes two presses.
    fn switch(&self) -> String {
        let (path, code) = (&self.secrets.operator_path, self.language.code());
        let button = |action: &str, words: &str| {
            format!(
                "<form method=post action=\"/{path}/{action}?lang={code}\"><button>{words}</button></form>"
            )
        };
        if self.live.is_revealed {
            let state =
                self.either("Visitors can see the ranking.", "順位を来場者に公開しています。");
            let hide = button("hide", self.either("Hide it again", "非公開にもどす"));
            return format!("<div class=switch><p>{state}</p>{hide}</div>");
        }
        let state = self.either(
            "Only this page shows the vote.",
            "投票の結果は、このページにだけ表示されます。",
        );
        let ask = self.either("Reveal the ranking…", "順位を発表する…");
        let reveal =
            button("reveal", self.either("Show it to everyone now", "いますぐ全員に公開する"));
        format!(
            "<div class=switch><p>{state}</p><details><summary>{ask}</summary>{reveal}</details></div>"
        )
    }

    fn leaderboards(&self) -> String {
        let mut games =
            Vec::from_iter(self.live.report.carts.iter().filter(|it| !it.top.is_empty()));
        // The report has them in the order of the vote.
        games.sort_by_key(|game| &game.id);
        let mut boards: String = games.iter().map(|game| self.leaderboard(game)).collect();
        if boards.is_empty() {
            boards = self.either("<p>No scores yet.</p>", "<p>スコアはまだありません。</p>").into();
        }
        format!(
            "<h2>{}</h2><div class=boards>{boards}</div>",
            self.either("High scores", "ハイスコア")
        )
    }

    fn leaderboard(&self, game: &CartTally) -> String {
        let rows = (1..).zip(&game.top).map(|(place, row)| {
            let name = escape(if row.name.is_empty() { "---" } else { &row.name });
            let (score, cabinet) = (ShownScore(row.score), escape(&row.cabinet));
            format!("<tr><td>{place}<td>{name}<td>{score}<td>{cabinet}")
        });
        let (title, rows) = (escape(game.title_in(self.language)), String::from_iter(rows));
        format!("<article><h3>{title}</h3><table>{rows}</table></article>\n")
    }

    fn cabinets(&self) -> String {
        let (present, days) = (self.live.roster.at(Instant::now()), &self.live.report.days);
        let mut cards: String = present.iter().map(|cabinet| self.cabinet(cabinet)).collect();
        // After a restart of the hub, only the records tell of a cabinet that is cut off.
        let latest = days.iter().map(|day| day.date).max();
        let known = days.iter().filter(|day| Some(day.date) == latest).map(|day| &*day.cabinet);
        let absent = known.filter(|&name| present.iter().all(|cabinet| cabinet.name != name));
        for name in BTreeSet::from_iter(absent) {
            cards += &self.card(name, ("silent", self.either("Not heard from", "応答なし")), &[]);
        }
        if cards.is_empty() {
            cards = self.either("<li>None has joined yet.", "<li>まだ接続されていません。").into();
        }
        format!("<h2>{}</h2><ul class=cabinets>{cards}</ul>", self.either("Cabinets", "筐体"))
    }

    fn cabinet(&self, cabinet: &Presence) -> String {
        let health = cabinet.health;
        if let Some(silence) = cabinet.silence {
            let minutes = silence.as_secs().div_ceil(60);
            let words = self
                .either(format!("Silent for {minutes} min"), format!("{minutes} 分間 応答なし"));
            return self.card(&cabinet.name, ("silent", &words), &[]);
        }
        let state = match health.activity {
            Activity::Free => ("free", self.either("Free", "空いています")),
            Activity::InUse => ("busy", self.either("In play", "プレイ中")),
            Activity::Closed => ("closed", self.either("Closed", "休止中")),
            Activity::Operator => ("closed", self.either("Being serviced", "調整中")),
        };
        let troubles = [
            (health.is_disk_failing, "The disk is full", "ディスクがいっぱいです"),
            (health.is_pad_unplugged, "A pad is unplugged", "パッドが抜けています"),
            (health.is_sound_failing, "The sound device fails", "音の出力先が使えません"),
            (health.is_clock_unset, "The clock is not set", "時計が未設定です"),
            (
                health.has_mistakes,
                "A mistake in its config or carts",
                "設定かカートに誤りがあります",
            ),
            (health.has_benched_cart, "A cart is benched", "停止中のカートがあります"),
            (cabinet.has_namesake, "Another cabinet has this name", "同じ名前の筐体があります"),
        ];
        let troubles = troubles.iter().filter(|it| it.0).map(|it| self.either(it.1, it.2));
        self.card(&cabinet.name, state, &Vec::from_iter(troubles))
    }

    fn card(&self, name: &str, (class, state): (&str, &str), troubles: &[&str]) -> String {
        let mut lines: String = troubles.iter().map(|it| format!("<em>{it}</em>")).collect();
        let last_day = self.live.report.days.iter().rfind(|day| day.cabinet == name);
        if let Some(day) = last_day.filter(|_| self.is_operator) {
            let date = day.date.map_or("-".into(), |date| date.strftime("%m-%d").to_string());
            let (goes, crashes, cuts) = (day.goes, day.crashes, day.power_cuts);
            lines += &self.either(
                format!("<small>{date}: goes {goes}, crashes {crashes}, power cuts {cuts}</small>"),
                format!(
                    "<small>{date}：プレイ {goes}、クラッシュ {crashes}、電源断 {cuts}</small>"
                ),
            );
        }
        format!("<li class={class}><b>{}</b><span>{state}</span>{lines}</li>\n", escape(name))
    }
}

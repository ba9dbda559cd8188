//! What the report says, in each language.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use kyotai::host::ShownScore;
use kyotai::{Language, Phrase};

use super::sheet::{Cell, Section, Table, number, text};
use super::{CartTally, Day, FaultKind, Report, mean_stars};
use crate::tally::{BURST_GOES, BURST_MINUTES, Method, Standing};

const FAULTS_LISTED: usize = 100;

struct Writer<'a> {
    report: &'a Report,
    language: Language,
}

fn minute(at: Option<DateTime>) -> String {
    at.map_or("-".into(), |at| at.strftime("%F %R").to_string())
}

impl Report {
    /// The ranking comes first. Any other that has nothing to say is left out.
    pub(super) fn sections(&self, language: Language) -> Vec<Section> {
        let writer = Writer { report: self, language };
        let rest = [
            writer.bursts(),
            writer.spread(),
            writer.votes(),
            writer.days(),
            writer.hours(),
            writer.games(),
            writer.revisions(),
            writer.top_tens(),
            writer.unplayed(),
            writer.faults(),
        ];
        let rest = rest.into_iter().filter(|section| !section.tables.is_empty());
        [writer.ranking()].into_iter().chain(rest).collect()
    }

    pub(super) fn totals(&self, language: Language) -> String {
        let writer = Writer { report: self, language };
        let cuts = self.faults.iter().filter(|fault| fault.kind == FaultKind::PowerCut).count();
        let (goes, coins, faults) = (self.goes(), self.coins, self.faults.len() - cuts);
        let span = self.span.map(|(first, last)| {
            let [first, last] = [Some(first), Some(last)].map(minute);
            writer.either(format!(" from {first} to {last}"), format!("（{first} ～ {last}）"))
        });
        let span = span.unwrap_or_default();
        let mut totals = writer.either(
            format!("Goes: {goes}{span}. Coins: {coins}. Faults: {faults}."),
            format!("プレイ {goes} 回{span}。コイン {coins} 枚。障害 {faults} 件。"),
        );
        let undated = goes.saturating_sub(self.by_hour.iter().sum());
        for (count, en, ja) in [
            (cuts as u32, "Power cuts", "電源断"),
            (undated, "Goes while the clock was unset", "時計が未設定の間のプレイ"),
            (
                self.undated_goes_left_out,
                "Goes left out for having no date",
                "日付がなく除いたプレイ",
            ),
            (self.damaged_lines, "Damaged lines passed over", "読み飛ばした破損行"),
        ] {
            if count > 0 {
                totals += &writer.either(format!(" {en}: {count}."), format!("{ja} {count} 件。"));
            }
        }
        totals
    }
}

impl Writer<'_> {
    fn either<T>(&self, en: T, ja: T) -> T {
        if self.language == Language::Japanese { ja } else { en }
    }

    fn title(&self, cart: &CartTally) -> Cell {
        text(cart.title_in(self.language))
    }

    /// The heads are parted by `|`. There is no table without a row.
    fn table(&self, heads: Phrase, rows: impl Iterator<Item = Vec<Cell>>) -> Option<Table> {
        let (heads, rows) = (heads.get(self.language).split('|').collect(), Vec::from_iter(rows));
        (!rows.is_empty()).then(|| Table { caption: String::new(), heads, rows })
    }

    fn section(&self, title: Phrase, tables: impl IntoIterator<Item = Table>) -> Section {
        Section { title: title.get(self.language), tables: Vec::from_iter(tables), notes: vec![] }
    }

    fn ranking(&self) -> Section {
        let (report, is_stars) = (self.report, self.report.method == Method::Stars);
        let shown = |value: f64| {
            if is_stars { format!("{value:.2}") } else { format!("{:.0}%", 100.0 * value) }
        };
        let length = |value: f64| if is_stars { (value - 1.0) / 4.0 } else { value };
        let is_flagged = |it: &Standing| report.cart(&it.cart).is_some_and(|it| it.in_bursts > 0);
        let row = |it: &Standing| {
            let marks = [(it.is_close, "="), (is_flagged(it), "!")];
            vec![
                number(it.place),
                text(marks.iter().filter(|(is_due, _)| *is_due).map(|it| it.1).collect::<String>()),
                text(report.title(&it.cart, self.language)),
                number(format!("{}-{}", shown(it.low), shown(it.high))),
                Cell::Range([it.low, it.high, it.mean].map(length)),
                number(shown(it.mean)),
                number(it.votes),
            ]
        };
        let heads = match is_stars {
            true => Phrase::new("#||game|95% range||mean|votes", "順位||ゲーム|95%区間||平均|票数"),
            false => {
                Phrase::new("#||game|95% range||share|votes", "順位||ゲーム|95%区間||得票率|票数")
            }
        };
        let table = self.table(heads, report.ranking.iter().map(row));
        let method = match (report.ranking.is_empty(), is_stars) {
            (true, _) => Phrase::new("No vote counts yet.", "有効票はまだありません。"),
            (_, true) => Phrase::new(
                "Ranked by the low end of the 95% range of the mean stars, after one vote of each \
                 kind is added to every game. Few votes make a wide range.",
                "各ゲームに星1～5を1票ずつ加えて平均の95%区間を求め、その下限で順位を決めます。票が少ないほど区間は広くなります。",
            ),
            (_, false) => Phrase::new(
                "Ranked by the low end of the 95% Wilson range of the share of its players who \
                 voted for it. Few players make a wide range.",
                "遊んだ人のうち投票した人の割合について、Wilsonの95%区間の下限で順位を決めます。人数が少ないほど区間は広くなります。",
            ),
        };
        let seconds = report.rules.shortest_go_seconds;
        let counted = self.either(
            format!("A vote counts after {seconds} s of play."),
            format!("{seconds}秒以上遊んだ人の票を数えます。"),
        );
        let close = self.either(
            "= Too close to call against a game below it.",
            "= 下位に、差が誤差の範囲のゲームがあります。",
        );
        let flagged = self.either("! It has votes from a burst.", "! 連続投票の票を含みます。");
        let marks = [
            report.ranking.iter().any(|it| it.is_close).then_some(close),
            report.ranking.iter().any(is_flagged).then_some(flagged),
        ];
        let notes = marks.into_iter().flatten().chain([method.get(self.language), &counted]);
        let section = self.section(Phrase::new("Vote ranking", "投票ランキング"), table);
        Section { notes: notes.map(Into::into).collect(), ..section }
    }

    fn bursts(&self) -> Section {
        let rows = self.report.bursts.iter().map(|burst| {
            let end = burst.to.map(|to| to.strftime("-%R").to_string()).unwrap_or_default();
            vec![
                text(minute(burst.from) + &end),
                text(&burst.cabinet),
                text(self.report.title(&burst.cart, self.language)),
                number(burst.stars.map(|stars| stars.to_string()).unwrap_or_default()),
                number(burst.votes),
                number(burst.counted),
            ]
        });
        let heads =
            Phrase::new("when|cabinet|game|stars|votes|counted", "時刻|台|ゲーム|星|票数|有効");
        let note = self.either(
            format!(
                "The same vote after {BURST_GOES} goes on one cabinet within {BURST_MINUTES} \
                 minutes. To void them, open Votes in that cabinet's operator menu."
            ),
            format!("1台で{BURST_MINUTES}分以内に同じ票が{BURST_GOES}回以上入りました。無効にするには、その台の管理メニューで「投票」を開きます。"),
        );
        let title = Phrase::new("Bursts of votes", "連続投票");
        Section { notes: vec![note], ..self.section(title, self.table(heads, rows)) }
    }

    fn spread(&self) -> Section {
        let rows = self.report.carts.iter().filter(|cart| cart.rated() > 0).map(|cart| {
            let start = [self.title(cart), Cell::Spread(cart.ratings)];
            start.into_iter().chain(cart.ratings.map(number)).collect()
        });
        let heads = Phrase::new("game||★1|★2|★3|★4|★5", "ゲーム||★1|★2|★3|★4|★5");
        self.section(Phrase::new("Spread of stars", "星の分布"), self.table(heads, rows))
    }

    fn votes(&self) -> Section {
        let rows = self.report.carts.iter().filter(|it| it.cast() > it.counted()).map(|it| {
            let counts = [it.cast(), it.too_short, it.accidental, it.replaced, it.void];
            [self.title(it)].into_iter().chain(counts.map(number)).collect()
        });
        let heads = Phrase::new(
            "game|cast|go too short|by accident|voted again|void",
            "ゲーム|総数|時間不足|誤操作|再投票|無効",
        );
        self.section(Phrase::new("Votes not counted", "数えなかった票"), self.table(heads, rows))
    }

    fn days(&self) -> Section {
        let (days, all) = (&self.report.days, self.either("all", "合計"));
        let date = |day: &Day| day.date.map_or("-".into(), |date| date.to_string());
        let row = |date: &str, cabinet: &str, days: &[&Day]| {
            let sum = |of: fn(&Day) -> u32| number(days.iter().map(|day| of(day)).sum::<u32>());
            let minutes = (days.iter().map(|day| day.seconds).sum::<u64>() + 30) / 60;
            let start = [number(date), text(cabinet), sum(|day| day.goes), number(minutes)];
            let counts: [fn(&Day) -> u32; 4] =
                [|day| day.votes, |day| day.coins, |day| day.crashes, |day| day.power_cuts];
            start.into_iter().chain(counts.map(sum)).collect::<Vec<_>>()
        };
        let (mut rows, mut cabinets) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for of_one_date in days.chunk_by(|one, next| one.date == next.date) {
            for day in of_one_date {
                rows.push(row(&date(day), &day.cabinet, &[day]));
                cabinets.entry(&day.cabinet).or_default().push(day);
            }
            if let [first, _, ..] = of_one_date {
                rows.push(row(&date(first), all, &Vec::from_iter(of_one_date)));
            }
        }
        if days.first().map(date) != days.last().map(date) {
            rows.extend(cabinets.iter().map(|(cabinet, days)| row(all, cabinet, days)));
        }
        let heads = Phrase::new(
            "day|cabinet|goes|minutes|votes|coins|crashes|power cuts",
            "日付|台|回数|分|有効票|コイン|クラッシュ|電源断",
        );
        let title = Phrase::new("Days and cabinets", "日別・台別");
        self.section(title, self.table(heads, rows.into_iter()))
    }

    fn hours(&self) -> Section {
        let by_hour = self.report.by_hour;
        let (busy, most) = (|hour: &usize| by_hour[*hour] > 0, by_hour.into_iter().max());
        let hours = (0..24).find(busy).zip((0..24).rfind(busy)).map(|(first, last)| first..=last);
        let rows = hours.into_iter().flatten().map(|hour| {
            let length = f64::from(by_hour[hour]) / f64::from(most.unwrap_or(1));
            vec![text(format!("{hour:02}:00")), number(by_hour[hour]), Cell::Bar(length)]
        });
        let table = self.table(Phrase::new("hour|goes|", "時刻|回数|"), rows);
        self.section(Phrase::new("Plays by hour", "時間帯別のプレイ"), table)
    }

    fn games(&self) -> Section {
        let rows = self.report.carts.iter().map(|it| {
            let finished = number(format!("{} ({:.0}%)", it.finished, it.finished_percent()));
            let start = [
                self.title(it),
                number(it.goes),
                number(it.median_seconds()),
                finished,
                Cell::Bar(it.finished_percent() / 100.0),
            ];
            let ends =
                [it.lost, it.time_up, it.quit, it.walked_away, it.crashed, it.power_cut, it.open];
            start.into_iter().chain(ends.map(number)).collect()
        });
        let heads = Phrase::new(
            "game|goes|median s|finished||lost|time up|quit|walked away|crashed|power cut|no end yet",
            "ゲーム|回数|中央値(秒)|クリア||負け|時間切れ|中止|放置|クラッシュ|電源断|未終了",
        );
        self.section(Phrase::new("How goes ended", "プレイの結果"), self.table(heads, rows))
    }

    fn revisions(&self) -> Section {
        let updated = self.report.carts.iter().filter(|cart| cart.revisions.len() > 1);
        let rows = updated.flat_map(|cart| {
            cart.revisions.iter().map(|it| {
                let short: String = it.revision.as_deref().unwrap_or("-").chars().take(8).collect();
                let start = [self.title(cart), text(short), text(minute(it.since))];
                let figures = [number(it.goes), number(it.votes), number(mean_stars(it.ratings))];
                start.into_iter().chain(figures).collect()
            })
        });
        let heads =
            Phrase::new("game|revision|since|goes|votes|mean", "ゲーム|版|開始|回数|票数|平均");
        self.section(Phrase::new("Updated games", "更新されたゲーム"), self.table(heads, rows))
    }

    fn top_tens(&self) -> Section {
        let table = |cart: &CartTally| {
            let rows = (1..).zip(&cart.top).map(|(place, row)| {
                vec![
                    number(place),
                    text(&row.name),
                    number(ShownScore(row.score)),
                    text(&row.cabinet),
                ]
            });
            let table =
                self.table(Phrase::new("#|name|score|cabinet", "順位|名前|スコア|台"), rows)?;
            Some(Table { caption: cart.title_in(self.language).into(), ..table })
        };
        self.section(
            Phrase::new("Top tens", "トップ10"),
            self.report.carts.iter().filter_map(table),
        )
    }

    fn unplayed(&self) -> Section {
        let rows = self.report.unplayed.iter().map(|cart| vec![self.title(cart), text(&cart.id)]);
        let table = self.table(Phrase::new("game|id", "ゲーム|ID"), rows);
        self.section(Phrase::new("Unplayed games", "遊ばれなかったゲーム"), table)
    }

    fn faults(&self) -> Section {
        let rows = self.report.faults.iter().rev().take(FAULTS_LISTED).map(|fault| {
            let kind = fault.kind.name().get(self.language);
            vec![text(minute(fault.at)), text(&fault.cabinet), text(kind), text(&fault.message)]
        });
        let table = self.table(Phrase::new("when|cabinet|kind|what", "時刻|台|種類|内容"), rows);
        self.section(Phrase::new("Latest faults and power cuts", "最近の障害と電源断"), table)
    }
}

//! The command line.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use encoding_rs::Encoding;

use crate::picture::is_picture;

pub(crate) const DEFAULT_OUTPUT: &str = "output.txt";

const FORMS: &str = "\
manual-matching img1.png,img2.png,output.txt   new work
       manual-matching old.txt,new.txt                go on from old.txt, save to new.txt
       manual-matching old.txt                        go on, save in place
       manual-matching --print old.txt                print the file as it would be saved
       manual-matching                                an empty window, saving to output.txt";

/// Marks by mouse the points that correspond in two pictures. F1 in the window opens the manual.
#[derive(Parser)]
#[command(version, override_usage = FORMS)]
struct Arguments {
    /// One comma-separated argument, or separate arguments
    files: Vec<PathBuf>,
    /// Open no window: print the file as it would be saved
    #[arg(long)]
    print: bool,
    /// The encoding of old.txt, such as shift_jis. Saving always writes UTF-8
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Job {
    Blank,
    Start { pictures: [PathBuf; 2], output: PathBuf },
    Resume { input: PathBuf, output: PathBuf, encoding: &'static Encoding },
    Print { input: PathBuf, encoding: &'static Encoding },
}

/// What the command line asks for. Wrong usage ends the program with status 2.
pub(crate) fn job() -> Job {
    Arguments::parse().job().unwrap_or_else(|message| {
        Arguments::command().error(ErrorKind::InvalidValue, message).exit()
    })
}

impl Arguments {
    fn job(self) -> Result<Job, &'static str> {
        let Self { files, print, encoding } = self;
        let files = split(files);
        if files.iter().any(|file| file.as_os_str().is_empty()) {
            return Err("one of the names is empty");
        }
        let start = |first: &Path, second: &Path, output: &Path| Job::Start {
            pictures: [first.into(), second.into()],
            output: output.into(),
        };
        let resume = |input: &Path, output: &Path| Job::Resume {
            input: input.into(),
            output: output.into(),
            encoding,
        };
        Ok(match &files[..] {
            [input] if print => Job::Print { input: input.clone(), encoding },
            _ if print => return Err("--print takes one match file"),
            [] => Job::Blank,
            [first, second] if is_picture(first) && is_picture(second) => {
                start(first, second, Path::new(DEFAULT_OUTPUT))
            }
            [first] | [first, _] if is_picture(first) => return Err("new work needs two pictures"),
            [.., output] if is_picture(output) => {
                return Err("the last name is the match file to write, and cannot be a picture");
            }
            [input] => resume(input, input),
            [input, output] => resume(input, output),
            [first, second, output] => start(first, second, output),
            _ => return Err("there are more than three names"),
        })
    }
}

fn split(files: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_alone = files.len() == 1;
    let parts = |file: PathBuf| match file.to_str() {
        // A file that exists keeps the commas in its name.
        _ if file.exists() => vec![file],
        Some(list) if is_alone => list.split([',', '，']).map(|name| name.trim().into()).collect(),
        // `a.png, b.png` reaches us as two arguments.
        Some(name) => vec![name.trim_end_matches(',').into()],
        None => vec![file],
    };
    files.into_iter().flat_map(parts).collect()
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("try utf-8, shift_jis, euc-jp or windows-1252")
}

#[cfg(test)]
mod tests {
    use encoding_rs::UTF_8;

    use super::*;

    fn job(line: &str) -> Job {
        let words = ["manual-matching"].into_iter().chain(line.split_whitespace());
        Arguments::parse_from(words).job().unwrap()
    }

    #[test]
    fn commas_and_separate_arguments_mean_the_same() {
        let start = |output: &str| Job::Start {
            pictures: ["a.png".into(), "b.JPG".into()],
            output: output.into(),
        };
        for line in ["a.png,b.JPG,c.txt", "a.png b.JPG c.txt", "a.png, b.JPG, c.txt"] {
            assert_eq!(job(line), start("c.txt"), "{line}");
        }
        assert_eq!(job("a.png,b.JPG"), start("output.txt"));
        assert_eq!(job("a.png b.JPG c,d.txt"), start("c,d.txt"));

        let resume = |output: &str| Job::Resume {
            input: "old.txt".into(),
            output: output.into(),
            encoding: UTF_8,
        };
        assert_eq!(job("old.txt,new.txt"), resume("new.txt"));
        assert_eq!(job("old.txt new.txt"), resume("new.txt"));
        assert_eq!(job("old.txt"), resume("old.txt"));
        assert_eq!(job(""), Job::Blank);
    }

    #[test]
    fn a_file_that_exists_may_have_a_comma_in_its_name() {
        let file = tempfile::Builder::new().suffix("left,right.txt").tempfile().unwrap();
        assert_eq!(split(vec![file.path().into()]), [file.path()]);
    }
}

//! Chooses the language before the command line is parsed, since its help and errors need one too.

use crate::{
    model::{language::Language, text},
    process::environment::{self, variable},
    words::{self, LANGUAGE_VARIABLE, LOCALES_VARIABLE, List, Message, Tag, locale, message},
    workspace::settings,
};
use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

/// Where the user's own catalogues are, if there are any.
pub fn locales_folder(workspace: Option<&Path>) -> PathBuf {
    match env::var_os(LOCALES_VARIABLE).filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => workspace.unwrap_or(Path::new("")).join(locale::FOLDER),
    }
}

/// By `--lang`, `KAFKA_LAB_LANG`, the workspace's `kafka-lab.toml` or the locale. Gives a warning
/// if one of the first three names a language that has no catalogue.
pub fn choose(arguments: &[OsString]) -> Option<Message> {
    let workspace =
        value_of("--workspace", arguments).or_else(|| env::var_os("KAFKA_LAB_WORKSPACE"));
    let workspace = PathBuf::from(workspace.unwrap_or_default());
    words::add_languages(locales_folder(Some(&workspace)));
    let flag = value_of("--lang", arguments).map(|name| name.to_string_lossy().into_owned());
    // `--lang python` can only be meant as `--language python`.
    let flag = flag.filter(|name| !name.is_empty() && name.parse::<Language>().is_err());
    let named = flag.or_else(|| variable(LANGUAGE_VARIABLE));
    speak(named.or_else(|| in_settings_file(&workspace)))
}

/// For a process that has no workspace. The one that started it has given any warning.
pub fn inherit() {
    if let Some(folder) = env::var_os(LOCALES_VARIABLE) {
        words::add_languages(folder.into());
    }
    speak(variable(LANGUAGE_VARIABLE));
}

fn speak(named: Option<String>) -> Option<Message> {
    let wishes = named.clone().unwrap_or_else(wishes_of_locale);
    let tags: Vec<_> = wishes.split(':').filter_map(Tag::of_locale).collect();
    let mut served = tags.iter();
    let served = served.find(|tag| words::has_catalogue(&tag.to_string()));
    if let Some(tag) = served.or(tags.first()) {
        words::set_language(tag);
    }
    let name = text::printable(&named.filter(|_| served.is_none())?).into_owned();
    let languages = List::commas(words::languages());
    Some(message!(language_unknown, name, languages))
}

/// With `:` between them. As in gettext, `LANGUAGE` comes first unless the locale is the plain one.
fn wishes_of_locale() -> String {
    let locale = environment::locale_of_messages().unwrap_or_default();
    match variable("LANGUAGE") {
        Some(preferred) if locale != "C" && locale != "POSIX" => format!("{preferred}:{locale}"),
        Some(_) | None => locale,
    }
}

/// A broken file chooses nothing. The command reports it, once there is a language to do that in.
fn in_settings_file(workspace: &Path) -> Option<String> {
    let bytes = fs::read(workspace.join(settings::FILE)).ok()?;
    let table: toml::Table = toml::from_str(&text::decode(&bytes)).ok()?;
    let name = table.get("lang")?.as_str()?;
    (!name.is_empty()).then(|| name.to_owned())
}

/// The last `--flag value` or `--flag=value`.
fn value_of(flag: &str, arguments: &[OsString]) -> Option<OsString> {
    let joined = format!("{flag}=");
    let mut value = None;
    let mut words = arguments.iter().take_while(|word| *word != "--");
    while let Some(word) = words.next() {
        if word == flag {
            value = words.next().cloned();
        } else if let Some(rest) = word.as_bytes().strip_prefix(joined.as_bytes()) {
            value = Some(OsStr::from_bytes(rest).to_owned());
        }
    }
    value
}

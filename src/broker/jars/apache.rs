//! Takes the jars from Apache's release archive.

use super::libs::{VERSION, version_in};
use crate::{
    broker::download::{Answer, Archive, Client},
    model::{
        error::{Blame, Error, Result, machine_error},
        estimate::Estimate,
        waits::{Waiting, Waits},
    },
    words::message,
};
use sha2::Sha512;
use std::path::{Path, PathBuf};

pub struct Sites<'a> {
    /// If there is one, the archive comes from nowhere else.
    mirror: Option<&'a str>,
    /// Quick, and has current releases only.
    cdn: &'a str,
    /// Has current releases only, and is where Apache asks that checksums be taken from.
    downloads: &'a str,
    /// Slow, and has every release.
    archive: &'a str,
}

impl<'a> Sites<'a> {
    pub fn of_apache(mirror: Option<&'a str>) -> Self {
        Self {
            mirror,
            cdn: "https://dlcdn.apache.org/kafka",
            downloads: "https://downloads.apache.org/kafka",
            archive: "https://archive.apache.org/dist/kafka",
        }
    }

    /// Returns the folder of the jars, inside `scratch`.
    pub fn fetch(&self, client: &Client, scratch: &Path, waits: &Waits) -> Result<PathBuf> {
        let waiting = waits.begin(
            message!(jars_fetching, version = VERSION),
            Estimate::minutes(3),
        );
        let checksum = self.checksum(client).map_err(offering_other_sources)?;
        let fetch_from = |site: &str| libs_from(site, &checksum, client, scratch, &waiting);
        match self.mirror {
            Some(mirror) => fetch_from(mirror),
            None => first_success(&[self.cdn, self.downloads, self.archive], fetch_from)
                .map_err(offering_other_sources),
        }
    }

    fn checksum(&self, client: &Client) -> Result<String> {
        let own_sites = [self.downloads, self.archive];
        let from_apache = || first_success(&own_sites, |site| checksum_at(site, client)?.found());
        let Some(mirror) = self.mirror else {
            return from_apache();
        };
        match checksum_at(mirror, client)? {
            Answer::Found(checksum) => Ok(checksum),
            // Ordinary mirrors carry no checksums.
            Answer::Refused(_) => from_apache()
                .map_err(|error| error.causing(message!(jars_mirror_lacks_checksum, mirror))),
        }
    }
}

fn archive_url(site: &str) -> String {
    let site = site.trim_end_matches('/');
    format!("{site}/{VERSION}/kafka_2.13-{VERSION}.tgz")
}

/// Gives the last site's error if none succeeds, since that site should have every release.
fn first_success<T>(sites: &[&str], attempt: impl Fn(&str) -> Result<T>) -> Result<T> {
    let (last, others) = sites.split_last().expect("no list of sites is empty");
    for site in others {
        if let Ok(found) = attempt(site) {
            return Ok(found);
        }
    }
    attempt(last)
}

fn offering_other_sources(error: Error) -> Error {
    if error.blame != Blame::Machine {
        return error;
    }
    let other_sources = message!(jars_other_sources);
    Error {
        remedy: message!(two_sentences, first = error.remedy, second = other_sources),
        ..error
    }
}

fn checksum_at(site: &str, client: &Client) -> Result<Answer<String>> {
    let url = format!("{}.sha512", archive_url(site));
    let text = match client.text(&url)? {
        Answer::Found(text) => text,
        refused @ Answer::Refused(_) => return Ok(refused),
    };
    Ok(match published_checksum(&text) {
        Some(checksum) => Answer::Found(checksum),
        None => Answer::Refused(machine_error!(jars_not_a_checksum, url)),
    })
}

/// Kafka publishes what `gpg --print-md` prints: the name, a colon, and lines of grouped digits.
/// `sha512sum` puts the digits first.
fn published_checksum(file: &str) -> Option<String> {
    let digits: String = match file.split_once(':') {
        Some((_, groups)) => groups.split_whitespace().collect(),
        None => file.split_whitespace().next()?.to_owned(),
    };
    let is_sha512 = digits.len() == 128 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_sha512.then_some(digits)
}

fn libs_from(
    site: &str,
    checksum: &str,
    client: &Client,
    scratch: &Path,
    waiting: &Waiting,
) -> Result<PathBuf> {
    let url = &archive_url(site);
    let top = Archive { url, checksum }.fetch::<Sha512>(client, scratch, waiting)?;
    let libs = top.join("libs");
    if version_in(&libs).is_none() {
        return Err(machine_error!(jars_not_in_archive, url));
    }
    Ok(libs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::broker::download::{
        STALL_LIMIT,
        test_site::{Reply, TestSite},
    };
    use flate2::{Compression, write::GzEncoder};
    use sha2::Digest;
    use std::time::Duration;

    const TGZ: &str = ".tgz";
    const SHA512: &str = ".tgz.sha512";

    fn release() -> Vec<u8> {
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        let mut header = tar::Header::new_gnu();
        header.set_size(0);
        header.set_mode(0o644);
        let name = format!("kafka/libs/kafka_2.13-{VERSION}.jar");
        tar.append_data(&mut header, name, &[][..]).unwrap();
        tar.into_inner().unwrap().finish().unwrap()
    }

    fn full_site() -> TestSite {
        let checksum = hex::encode(Sha512::digest(release())).into();
        TestSite::serving(vec![
            (TGZ, Reply::Whole(release())),
            (SHA512, Reply::Whole(checksum)),
        ])
    }

    /// Stand-ins for Apache's three sites.
    struct Apache {
        cdn: TestSite,
        downloads: TestSite,
        archive: TestSite,
        stall_limit: Duration,
    }

    impl Apache {
        fn with_the_release_everywhere() -> Self {
            Self {
                cdn: full_site(),
                downloads: full_site(),
                archive: full_site(),
                stall_limit: STALL_LIMIT,
            }
        }

        /// Gives the version that was fetched.
        fn fetch(&self, mirror: Option<&TestSite>) -> Result<String> {
            let sites = Sites {
                mirror: mirror.map(|site| &*site.url),
                cdn: &self.cdn.url,
                downloads: &self.downloads.url,
                archive: &self.archive.url,
            };
            let scratch = tempfile::tempdir().unwrap();
            let client = Client::without_proxy(self.stall_limit);
            let libs = sites.fetch(&client, scratch.path(), &Waits::default())?;
            Ok(version_in(&libs).unwrap())
        }

        fn requests_for(&self, ending: &str) -> [usize; 3] {
            [&self.cdn, &self.downloads, &self.archive].map(|site| site.requests_for(ending))
        }
    }

    #[test]
    fn a_current_release_comes_from_the_cdn_and_its_checksum_does_not() {
        let apache = Apache::with_the_release_everywhere();
        assert_eq!(apache.fetch(None).unwrap(), VERSION);
        assert_eq!(apache.requests_for(TGZ), [1, 0, 0]);
        assert_eq!(apache.requests_for(SHA512), [0, 1, 0]);
    }

    #[test]
    fn an_old_release_comes_from_the_archive() {
        let apache = Apache {
            cdn: TestSite::serving(Vec::new()),
            downloads: TestSite::serving(Vec::new()),
            ..Apache::with_the_release_everywhere()
        };
        assert_eq!(apache.fetch(None).unwrap(), VERSION);
        assert_eq!(apache.requests_for(TGZ), [1, 1, 1]);
    }

    #[test]
    fn a_site_that_stalls_or_serves_other_bytes_is_passed_over() {
        let apache = Apache {
            cdn: TestSite::serving(vec![(TGZ, Reply::Stalled(release()))]),
            downloads: TestSite::serving(vec![(TGZ, Reply::Whole(b"other".to_vec()))]),
            archive: full_site(),
            stall_limit: Duration::from_secs(4),
        };
        assert_eq!(apache.fetch(None).unwrap(), VERSION);
        assert_eq!(apache.requests_for(TGZ), [1, 1, 1]);
    }

    #[test]
    fn a_mirror_with_a_checksum_is_enough() {
        let apache = Apache::with_the_release_everywhere();
        assert_eq!(apache.fetch(Some(&full_site())).unwrap(), VERSION);
        assert_eq!(apache.requests_for(""), [0, 0, 0]);
    }

    #[test]
    fn a_mirror_without_a_checksum_is_held_to_apaches() {
        let apache = Apache::with_the_release_everywhere();
        let plain = TestSite::serving(vec![(TGZ, Reply::Whole(release()))]);
        assert_eq!(apache.fetch(Some(&plain)).unwrap(), VERSION);

        let page = Reply::Whole(b"<html>No such file</html>".to_vec());
        let altered = TestSite::serving(vec![(TGZ, page.clone()), (SHA512, page)]);
        let error = apache.fetch(Some(&altered)).unwrap_err();
        assert_eq!(error.what.id(), "download_wrong_checksum");
        assert_eq!(apache.requests_for(TGZ), [0, 0, 0]);
    }

    #[test]
    fn without_any_checksum_nothing_is_fetched() {
        let apache = Apache {
            downloads: TestSite::serving(Vec::new()),
            archive: TestSite::serving(Vec::new()),
            ..Apache::with_the_release_everywhere()
        };
        let mirror = TestSite::serving(vec![(TGZ, Reply::Whole(release()))]);
        let said = apache.fetch(Some(&mirror)).unwrap_err().to_string();
        assert!(
            said.contains("has no checksum") && said.contains("404"),
            "{said}"
        );
        assert_eq!(mirror.requests_for(TGZ), 0);
    }
}

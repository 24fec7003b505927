//! Fetches a Temurin JRE through Adoptium's API.

use crate::{
    broker::{
        cache,
        download::{Archive, Client},
    },
    model::{
        error::{Result, machine_error},
        estimate::Estimate,
        waits::Waits,
    },
    words::message,
};
use serde::Deserialize;
use sha2::Sha256;
use std::{
    env,
    path::{Path, PathBuf},
};

pub const CACHE_ENTRY: &str = "temurin-jre";
const VERSION: u32 = 21;
const ADOPTIUM: &str = "https://api.adoptium.net";

#[derive(Deserialize)]
struct Asset {
    binary: Binary,
}

#[derive(Deserialize)]
struct Binary {
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    link: String,
    checksum: String,
}

/// Returns the JRE's folder in the cache.
pub fn ensure(cache: &Path, mirror: Option<&str>, waits: &Waits) -> Result<PathBuf> {
    let site = mirror.unwrap_or(ADOPTIUM);
    cache::ensure(cache, CACHE_ENTRY, waits, |scratch| {
        fetch(site, scratch, waits)
    })
}

fn fetch(site: &str, scratch: &Path, waits: &Waits) -> Result<PathBuf> {
    let waiting = waits.begin(message!(java_fetching), Estimate::minutes(2));
    let client = Client::from_environment();
    let url = assets_url(site);
    let listing = client.text(&url)?.found()?;
    let assets: Vec<Asset> = serde_json::from_str(&listing).unwrap_or_default();
    let Some(asset) = assets.first() else {
        return Err(machine_error!(java_none_for_this_system, url));
    };
    let archive = Archive {
        url: &asset.binary.package.link,
        checksum: &asset.binary.package.checksum,
    };
    archive.fetch::<Sha256>(&client, scratch, &waiting)
}

fn assets_url(site: &str) -> String {
    let system = if cfg!(target_os = "macos") {
        "mac"
    } else if cfg!(target_env = "musl") {
        "alpine-linux"
    } else {
        "linux"
    };
    let architecture = match env::consts::ARCH {
        "x86_64" => "x64",
        other => other,
    };
    let site = site.trim_end_matches('/');
    let query = format!("architecture={architecture}&image_type=jre&os={system}&vendor=eclipse");
    format!("{site}/v3/assets/latest/{VERSION}/hotspot?{query}")
}

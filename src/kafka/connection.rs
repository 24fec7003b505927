//! How to reach a cluster, and the clients that are made for it.

use super::properties;
use crate::model::{
    error::{Error, Result, input_error},
    record::Settings,
    waits::Waits,
};
use rdkafka::{
    ClientConfig, ClientContext,
    config::{FromClientConfigAndContext, RDKafkaLogLevel},
    error::KafkaError,
};
use serde::{Deserialize, Serialize};
use std::{
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// For one try. A request that gets no answer in this time is made again.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// For a shortcut, which is worth taking only to a broker that is near and awake.
pub const QUICK_ANSWER: Duration = Duration::from_millis(25);
/// For changes that the broker has accepted and must still carry out, perhaps on a busy machine.
pub const SETTLE_TIMEOUT: Duration = Duration::from_secs(30);

const OUR_SETTINGS: [(&str, &str); 8] = [
    ("client.id", "kafka-lab"),
    // Merely asking about a mistyped topic would create it.
    ("allow.auto.create.topics", "false"),
    ("socket.nagle.disable", "true"),
    // Half of this is also the least time between the bootstrap connection and the real one.
    ("reconnect.backoff.ms", "20"),
    ("reconnect.backoff.max.ms", "500"),
    ("retry.backoff.ms", "25"),
    ("retry.backoff.max.ms", "250"),
    ("enable.metrics.push", "false"),
];

/// What every client of ours has, unless it is told otherwise.
pub fn our_setting(name: &str) -> Option<&'static str> {
    let found = OUR_SETTINGS.iter().find(|(ours, _)| *ours == name);
    found.map(|(_, value)| *value)
}

/// What the machine knows of a cluster that runs on it.
pub enum Condition {
    Running,
    /// Some of it is down or frozen, so an answer may still come. This is the cause if none does.
    Impaired(Error),
    /// No answer can come.
    Gone(Error),
}

/// Knows why the local cluster is silent, where the network could only guess.
pub trait BrokerMonitor: Send + Sync {
    fn condition(&self) -> Condition;
}

/// It may hold secrets, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Connection {
    pub bootstrap_server: String,
    pub settings: Settings,
    /// What a student's names begin with on a shared cluster, where ACLs may allow no others.
    pub student_prefix: String,
    /// Only the local cluster has one.
    #[serde(skip)]
    pub monitor: Option<Arc<dyn BrokerMonitor>>,
    /// Where a wait for a silent cluster is shown.
    #[serde(skip)]
    pub waits: Waits,
    #[serde(skip)]
    had_outage: Arc<AtomicBool>,
}

impl Connection {
    pub fn new(bootstrap_server: String, settings: Settings) -> Self {
        Self {
            bootstrap_server,
            settings,
            student_prefix: String::new(),
            monitor: None,
            waits: Waits::default(),
            had_outage: Arc::default(),
        }
    }

    pub fn is_local(&self) -> bool {
        self.monitor.is_some()
    }

    /// Fails with the cause if the cluster is the local one, and can no longer answer.
    pub fn require_not_gone(&self) -> Result<()> {
        match self.monitor.as_ref().map(|monitor| monitor.condition()) {
            Some(Condition::Gone(cause)) => Err(cause),
            Some(Condition::Running | Condition::Impaired(_)) | None => Ok(()),
        }
    }

    /// librdkafka wants a group id even from a consumer that never joins or commits.
    pub(super) fn unused_group(&self) -> String {
        format!("{}kafka-lab-reader", self.student_prefix)
    }

    pub(super) fn note_outage(&self) {
        self.had_outage.store(true, Ordering::Relaxed);
    }

    /// Whether any of its clients has had to wait for a silent cluster since this was last asked.
    pub fn take_outage(&self) -> bool {
        self.had_outage.swap(false, Ordering::Relaxed)
    }

    /// Later layers win: ours, then `defaults`, then the user's, then `required`.
    pub(super) fn client<T, C>(
        &self,
        defaults: &[(&str, &str)],
        required: &Settings,
        context: C,
    ) -> Result<T>
    where
        C: ClientContext,
        T: FromClientConfigAndContext<C>,
    {
        let mut config = ClientConfig::new();
        for (name, value) in OUR_SETTINGS.iter().chain(defaults) {
            config.set(*name, *value);
        }
        let is_set = |variable: &str| std::env::var_os(variable).is_some();
        OPENSSL.find_certificates(&mut config, &self.settings, is_set);
        for (name, value) in self.settings.iter().chain(required) {
            config.set(name, value);
        }
        config.set("bootstrap.servers", &self.bootstrap_server);
        // rdkafka overrides the `log_level` setting with this one.
        if required.contains_key("debug") {
            config.set_log_level(RDKafkaLogLevel::Debug);
        }
        config
            .create_with_context(context)
            .map_err(|error| match error {
                // The error's own text would print the value, which may be a password.
                KafkaError::ClientConfig(_, why, name, _) => {
                    input_error!(kafka_setting_refused, name, why = self.redacted(&why))
                }
                other => input_error!(
                    kafka_client_not_started,
                    why = self.redacted(&other.to_string())
                ),
            })
    }

    /// librdkafka's or a broker's words, without any password of ours.
    pub(super) fn redacted(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for secret in self.secrets() {
            text = text.replace(secret, "[hidden]");
        }
        text
    }

    /// Those that are long enough to be told from other text.
    pub fn secrets(&self) -> impl Iterator<Item = &String> {
        let settings = self.settings.iter();
        let secret =
            settings.filter(|(name, value)| properties::is_secret(name) && value.len() > 3);
        secret.map(|(_, value)| value)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum OpenSsl {
    OfTheSystem,
    Vendored,
}

const OPENSSL: OpenSsl = if cfg!(feature = "vendored") {
    OpenSsl::Vendored
} else {
    OpenSsl::OfTheSystem
};

impl OpenSsl {
    /// A vendored one looks where it was built, and not where this system has them.
    fn find_certificates(
        self,
        config: &mut ClientConfig,
        settings: &Settings,
        is_set: impl Fn(&str) -> bool,
    ) {
        if self == Self::Vendored && !names_certificates(settings, is_set) {
            config.set("ssl.ca.location", "probe");
        }
    }
}

/// Whether the user says which certificate authorities to trust. Probing would override that.
fn names_certificates(settings: &Settings, is_set: impl Fn(&str) -> bool) -> bool {
    settings.contains_key("ssl.ca.location")
        || settings.contains_key("ssl.ca.pem")
        || is_set("SSL_CERT_FILE")
        || is_set("SSL_CERT_DIR")
}

/// A client that is closed on another thread, because closing one takes up to 100 ms.
pub(super) struct CloseInBackground<T: Send + 'static>(Option<T>);

impl<T: Send + 'static> CloseInBackground<T> {
    pub fn new(client: T) -> Self {
        Self(Some(client))
    }

    /// For a consumer, whose group must have heard that it left.
    pub fn close_now(mut self) {
        self.0 = None;
    }
}

impl<T: Send + 'static> Deref for CloseInBackground<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only closing takes the client")
    }
}

impl<T: Send + 'static> Drop for CloseInBackground<T> {
    fn drop(&mut self) {
        if let Some(client) = self.0.take() {
            // If no thread can be had, the closure and the client are dropped here.
            let _ = std::thread::Builder::new().spawn(move || drop(client));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::record::settings;

    #[test]
    fn only_a_vendored_openssl_probes_for_certificates_and_only_unless_told() {
        let location = |openssl: OpenSsl, settings: &Settings| {
            let mut config = ClientConfig::new();
            openssl.find_certificates(&mut config, settings, |_| false);
            config.get("ssl.ca.location").map(str::to_owned)
        };
        let (none, own) = (Settings::new(), settings([("ssl.ca.pem", "x")]));
        assert_eq!(location(OpenSsl::Vendored, &none).unwrap(), "probe");
        assert_eq!(location(OpenSsl::Vendored, &own), None);
        assert_eq!(location(OpenSsl::OfTheSystem, &none), None);
    }

    #[test]
    fn a_setting_or_a_variable_of_openssl_names_certificates() {
        let none = Settings::new();
        assert!(!names_certificates(&none, |_| false));
        for name in ["ssl.ca.location", "ssl.ca.pem"] {
            assert!(names_certificates(&settings([(name, "x")]), |_| false));
        }
        for name in ["SSL_CERT_FILE", "SSL_CERT_DIR"] {
            assert!(names_certificates(&none, |variable| variable == name));
        }
    }
}

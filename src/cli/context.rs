//! The options in force: a flag beats a variable, and a variable beats `kafka-lab.toml`.

use super::options::{self, Format, Options};
use crate::{
    broker::{Ending, Local, RuntimeSource, Size, preferred_port, shell},
    kafka::{
        Cluster, Connection,
        properties::{self, ClientProperties},
    },
    lab::personal,
    model::{
        error::{AtPath, Error, FileOp, Result, input_error, machine_error},
        names::StudentId,
        record::Settings,
    },
    process::environment::variable,
    report::json,
    runner::cluster_handle::{ClusterHandle, Host},
    ui::{
        page::{self, Pace, Page},
        spinner,
    },
    words::{List, Message, message},
    workspace::{Workspace, files, settings::SettingsFile},
};
use clap::{ColorChoice, ValueEnum};
use serde::Serialize;
use std::path::{Path, PathBuf};

pub struct Context {
    pub options: Options,
    pub workspace: Workspace,
    pub file: SettingsFile,
}

fn format_name(format: Format) -> String {
    let value = format.to_possible_value();
    value
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

impl Context {
    pub fn new(options: Options) -> Result<Self> {
        let workspace = Workspace::new(options.workspace.as_deref().unwrap_or(Path::new(".")))?;
        // A lab shell names its workspace by a path, which must not be made again after a move.
        let shell_is_here =
            std::env::var_os(shell::OPENED_IN).is_some_and(|path| path == workspace.root);
        if shell_is_here && !workspace.root.exists() {
            return Err(machine_error!(
                context_shell_workspace_gone,
                root = workspace.root
            ));
        }
        let file = workspace.settings()?;
        let context = Self {
            options,
            workspace,
            file,
        };
        match context.color()? {
            ColorChoice::Always => colored::control::set_override(true),
            ColorChoice::Never => colored::control::set_override(false),
            ColorChoice::Auto => {}
        }
        Ok(context)
    }

    fn color(&self) -> Result<ColorChoice> {
        let mut from_file = None;
        if let Some(name) = &self.file.color {
            let choice = ColorChoice::from_str(name, true);
            from_file = Some(choice.map_err(|_| input_error!(context_bad_color, name))?);
        }
        Ok(self.options.color.or(from_file).unwrap_or_default())
    }

    /// The chosen format, if it is text, JSON or one of `others`.
    pub fn format(&self, others: &[Format]) -> Result<Format> {
        let offered = [&[Format::Text, Format::Json], others].concat();
        let format = self.options.format.unwrap_or(Format::Text);
        if offered.contains(&format) {
            return Ok(format);
        }
        let offered = List::commas(offered.into_iter().map(format_name));
        Err(input_error!(
            context_no_such_format,
            format = format_name(format),
            offered
        ))
    }

    /// Prints one of the two, as `--format` says.
    pub fn print<J: Serialize>(
        &self,
        as_json: impl FnOnce() -> J,
        as_text: impl FnOnce() -> String,
    ) -> Result<()> {
        spinner::hide();
        if self.format(&[])? == Format::Json {
            page::print(&json::document(as_json()))
        } else {
            page::print(&as_text())
        }
    }

    /// A flag's path is relative to the current folder, and that of a line of `kafka-lab.toml` to
    /// the workspace.
    pub fn path(&self, flag: &Option<PathBuf>, line: &Option<PathBuf>) -> Option<PathBuf> {
        flag.clone()
            .or_else(|| line.as_ref().map(|path| self.workspace.root.join(path)))
    }

    pub fn student(&self) -> Result<Option<StudentId>> {
        match self.options.student.as_ref().or(self.file.student.as_ref()) {
            Some(student) => Ok(Some(student.clone())),
            None => self.workspace.remembered_student(),
        }
    }

    pub fn locales_folder(&self) -> PathBuf {
        super::language::locales_folder(self.options.workspace.as_deref())
    }

    pub fn runtime_source(&self) -> RuntimeSource {
        let always: fn(&Message) -> bool = |_| true;
        RuntimeSource {
            cache: self.path(
                &variable("KAFKA_LAB_CACHE").map(PathBuf::from),
                &self.file.cache,
            ),
            kafka_mirror: variable("KAFKA_LAB_KAFKA_MIRROR").or(self.file.kafka_mirror.clone()),
            java_mirror: variable("KAFKA_LAB_JAVA_MIRROR").or(self.file.java_mirror.clone()),
            may_fetch_java: if self.options.fetch_java {
                always
            } else {
                page::agrees_to_fetch_java
            },
        }
    }

    pub fn port(&self, size: Size) -> Result<u16> {
        let named = match variable("KAFKA_LAB_PORT") {
            Some(port) => Some(
                port.parse()
                    .map_err(|_| input_error!(context_bad_port, port))?,
            ),
            None => self.file.port,
        };
        Ok(preferred_port(&self.workspace.state_folder(), size, named))
    }

    pub fn local(&self, size: Size) -> Local {
        Local::new(&self.workspace.state_folder(), size)
    }

    /// The cluster that free play means: the three nodes while they run, and otherwise the one.
    pub fn current_size(&self) -> Size {
        if self.local(Size::Three).running().is_some() {
            Size::Three
        } else {
            Size::One
        }
    }

    /// The one to report on: that, unless only the broker with an authorizer runs.
    pub fn size_to_report(&self) -> Size {
        let current = self.current_size();
        let runs = |size: &Size| self.local(*size).running().is_some();
        [current, Size::Guarded]
            .into_iter()
            .find(runs)
            .unwrap_or(current)
    }

    /// Whether the address is a lab shell's own broker. The course's login is not for that.
    fn is_tied_to_a_lab(&self) -> bool {
        let tied_to = variable(shell::TIED_TO);
        tied_to.is_some() && tied_to == self.options.bootstrap_server
    }

    /// Those of `[client]`, of KAFKA_LAB_CLIENT and of -X.
    fn client_settings(&self) -> Result<Settings> {
        let mut settings = self.file.client.clone();
        if self.is_tied_to_a_lab() {
            settings.clear();
        }
        let from_variable = variable("KAFKA_LAB_CLIENT").and_then(|pairs| shlex::split(&pairs));
        for text in from_variable.iter().flatten().chain(&self.options.client) {
            // It is not quoted back, since it may be a password.
            let (name, value) =
                options::pair(text).map_err(|_| input_error!(context_bad_client_setting))?;
            settings.insert(name, value);
        }
        Ok(settings)
    }

    /// Whether the flags or the settings give a cluster's address. No file is opened to tell.
    pub fn names_a_cluster(&self) -> bool {
        let address = self.options.bootstrap_server.as_ref();
        match address.or(self.file.bootstrap_server.as_ref()) {
            Some(address) => !address.is_empty(),
            None => self.file.command_config.is_some(),
        }
    }

    pub fn host(&self, size: Size) -> Result<Host> {
        let of_course = self.file.command_config.clone();
        let of_course = of_course.filter(|_| !self.is_tied_to_a_lab());
        let command_config = self.path(&self.options.command_config, &of_course);
        let from_file = match &command_config {
            Some(path) => read_client_properties(path)?,
            None => ClientProperties::default(),
        };
        let given = self.client_settings()?;
        let address = self.options.bootstrap_server.clone();
        let address = address
            .or(self.file.bootstrap_server.clone())
            .or(from_file.bootstrap_server);
        let Some(address) = address.filter(|address| !address.is_empty()) else {
            return Ok(Host::Local {
                local: self.local(size),
                port: self.port(size)?,
                settings: given,
            });
        };
        let mut settings = from_file.settings;
        settings.extend(given);
        let mut connection = Connection::new(address, settings);
        if let Some(student) = self.student()? {
            connection.student_prefix = personal::prefix(&student);
        }
        Ok(Host::Remote {
            connection,
            command_config: command_config
                .map(|path| self.as_printed(&path))
                .transpose()?,
        })
    }

    /// A path for a printed command, which runs in the workspace.
    fn as_printed(&self, path: &Path) -> Result<String> {
        let absolute = std::path::absolute(path).at(FileOp::Find, path)?;
        let shortest = absolute
            .strip_prefix(&self.workspace.root)
            .unwrap_or(&absolute);
        Ok(shortest.display().to_string())
    }

    pub fn handle(&self, size: Size) -> Result<ClusterHandle> {
        Ok(ClusterHandle::new(
            self.host(size)?,
            self.runtime_source(),
            spinner::waits(),
        ))
    }

    /// The broker with an authorizer is the only one that can hold anything of its labs.
    pub fn handle_for_reset(&self, size: Size) -> Result<ClusterHandle> {
        let mut handle = self.handle(size)?;
        if size == Size::Guarded && !handle.is_local() {
            handle.host = Host::Local {
                local: self.local(size),
                port: self.port(size)?,
                settings: Settings::new(),
            };
        }
        Ok(handle)
    }

    /// Does `work` on the broker, which is started for the purpose if need be.
    pub fn with_cluster<T>(&self, work: impl FnOnce(&Cluster) -> Result<T>) -> Result<T> {
        let handle = self.handle(self.current_size())?;
        if let Some(local) = handle.local()
            && local.running().is_none()
        {
            if let Some(ending @ Ending::Died(_)) = local.ending() {
                page::warn(&message!(
                    context_broker_had_died,
                    failure = ending.error().what
                ));
            }
            page::tell("", &message!(context_broker_for_one_command));
        }
        let outcome = handle.cluster().and_then(work);
        handle.close().and(outcome)
    }

    /// Says what is about to be removed, and stops unless the user agrees.
    pub fn ask_first(&self, warning: &Message) -> Result<()> {
        if !page::has_terminal() {
            return Err(input_error!(context_no_terminal_to_ask, warning));
        }
        page::tell("", warning);
        if Page::new(Pace::Flowing).confirm(&message!(context_go_ahead))? {
            Ok(())
        } else {
            Err(Error::stopped())
        }
    }
}

fn read_client_properties(path: &Path) -> Result<ClientProperties> {
    let properties = properties::read(&path.display().to_string(), &files::read(path)?)?;
    if !properties.ignored.is_empty() {
        page::warn(&message!(
            context_ignored_properties,
            names = List::and(&properties.ignored)
        ));
    }
    Ok(properties)
}

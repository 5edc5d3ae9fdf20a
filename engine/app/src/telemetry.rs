//! The log, and the export of traces and metrics that the standard `OTEL_*` variables ask for.

use std::sync::mpsc;
use std::time::Duration;

use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{MetricExporter, SpanExporter};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::metrics::SdkMeterProvider;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing_subscriber::filter::{EnvFilter, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

use crate::cli::LogFormat;

/// How long an exit waits for the collector.
const LAST_EXPORT: Duration = Duration::from_millis(500);

pub struct Telemetry {
    traces: Option<SdkTracerProvider>,
    metrics: Option<SdkMeterProvider>,
}

impl Telemetry {
    pub fn start(format: LogFormat, is_server: bool) -> Self {
        let (traces, metrics) = (exporting("TRACES", traces), exporting("METRICS", metrics));
        let tracer = traces.iter().flatten().next().map(|provider| provider.tracer("wpdoctor"));
        // Only spans are exported. Their fields are ids and names, whereas an event can quote a host.
        let spans = filter_fn(|metadata| metadata.is_span() && metadata.target().starts_with("wpdoctor"));
        let export = tracer.map(|tracer| {
            tracing_opentelemetry::layer()
                .with_tracer(tracer)
                .with_location(false)
                .with_threads(false)
                .with_filter(spans)
        });

        let level = if is_server { LevelFilter::INFO } else { LevelFilter::WARN };
        let wanted = EnvFilter::builder().with_env_var("WPDOCTOR_LOG").with_default_directive(level.into());
        // The SSH library logs whole packets, before redaction, so no setting lets it speak.
        let own = filter_fn(|metadata| metadata.target().starts_with("wpdoctor"));
        let log = tracing_subscriber::fmt::layer()
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false)
            .with_ansi(false);
        let log = match format {
            LogFormat::Text => log.boxed(),
            LogFormat::Json => log.json().flatten_event(true).with_current_span(false).boxed(),
        };
        tracing_subscriber::registry()
            .with(log.with_filter(own).with_filter(wanted.from_env_lossy()))
            .with(export)
            .init();

        let telemetry = Self { traces: usable(traces), metrics: usable(metrics) };
        telemetry.metrics.iter().cloned().for_each(opentelemetry::global::set_meter_provider);
        telemetry
    }

    pub fn finish(self) {
        let (done, all_done) = mpsc::channel::<()>();
        let also_done = done.clone();
        std::thread::spawn(move || (self.traces.map(|provider| provider.shutdown()), drop(done)));
        std::thread::spawn(move || (self.metrics.map(|provider| provider.shutdown()), drop(also_done)));
        all_done.recv_timeout(LAST_EXPORT).ok();
    }
}

type Built<T> = Result<T, Box<dyn std::error::Error>>;

/// Nothing leaves the machine unless a variable asks for it.
fn exporting<T>(signal: &str, build: fn() -> Built<T>) -> Option<Built<T>> {
    let exporter = setting(&format!("OTEL_{signal}_EXPORTER"));
    let endpoint = otlp_setting(signal, "ENDPOINT");
    let is_wanted = exporter.map_or(endpoint.is_some(), |names| names.split(',').any(|name| name.trim() == "otlp"));
    (is_wanted && setting("OTEL_SDK_DISABLED").is_none_or(|disabled| disabled != "true")).then(|| {
        match otlp_setting(signal, "PROTOCOL").as_deref() {
            Some("grpc") => Err("gRPC is not supported; use http/protobuf, which collectors take on port 4318".into()),
            _ => build(),
        }
    })
}

fn traces() -> Built<SdkTracerProvider> {
    let exporter = SpanExporter::builder().with_http().build()?;
    Ok(SdkTracerProvider::builder().with_resource(resource()).with_batch_exporter(exporter).build())
}

fn metrics() -> Built<SdkMeterProvider> {
    let exporter = MetricExporter::builder().with_http().build()?;
    Ok(SdkMeterProvider::builder().with_resource(resource()).with_periodic_exporter(exporter).build())
}

fn resource() -> Resource {
    let is_named = setting("OTEL_SERVICE_NAME").is_some()
        || setting("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|attributes| attributes.contains("service.name="));
    if is_named { Resource::builder() } else { Resource::builder().with_service_name("wpdoctor") }.build()
}

fn usable<T>(built: Option<Built<T>>) -> Option<T> {
    built?
        .inspect_err(|error| tracing::warn!(%error, "the OTEL_* variables can't be used, so this is not exported"))
        .ok()
}

fn otlp_setting(signal: &str, name: &str) -> Option<String> {
    setting(&format!("OTEL_EXPORTER_OTLP_{signal}_{name}")).or(setting(&format!("OTEL_EXPORTER_OTLP_{name}")))
}

fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_lowercase()).filter(|value| !value.is_empty())
}

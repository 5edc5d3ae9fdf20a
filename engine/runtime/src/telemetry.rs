//! Metrics and trace ids. They cost next to nothing unless the program has installed an exporter.

use std::sync::LazyLock;

use opentelemetry::metrics::{Counter, Histogram};
use opentelemetry::trace::TraceContextExt;
use opentelemetry::{KeyValue, global};
use tracing_opentelemetry::OpenTelemetrySpanExt;

pub(crate) struct Metrics {
    pub operation: Histogram<f64>,
    pub task: Histogram<f64>,
    pub call: Histogram<f64>,
    pub approval_wait: Histogram<f64>,
    pub incident: Histogram<f64>,
    pub confidence: Histogram<f64>,
    pub errors: Counter<u64>,
    pub model_tokens: Counter<u64>,
}

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let meter = global::meter("wpdoctor");
    let seconds = |name: &'static str| {
        let bounds = [0.01, 0.05, 0.25, 1.0, 5.0, 15.0, 60.0, 300.0, 1800.0, 7200.0, 86_400.0];
        meter.f64_histogram(name).with_unit("s").with_boundaries(bounds.into()).build()
    };
    let shares = vec![0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
    Metrics {
        operation: seconds("wpdoctor.operation.duration"),
        task: seconds("wpdoctor.task.duration"),
        call: seconds("wpdoctor.call.duration"),
        approval_wait: seconds("wpdoctor.approval.wait"),
        incident: seconds("wpdoctor.incident.duration"),
        confidence: meter.f64_histogram("wpdoctor.diagnosis.confidence").with_boundaries(shares).build(),
        model_tokens: meter.u64_counter("wpdoctor.model.tokens").build(),
        errors: meter.u64_counter("wpdoctor.errors").build(),
    }
});

pub(crate) fn label(name: &'static str, value: impl ToString) -> KeyValue {
    KeyValue::new(name, value.to_string())
}

pub(crate) fn trace_id() -> Option<String> {
    let context = tracing::Span::current().context();
    let span = context.span();
    span.span_context().is_valid().then(|| span.span_context().trace_id().to_string())
}

# One tenant. See docs/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wpdoctor
resources: [namespace.yaml, workload.yaml, network.yaml]
configMapGenerator:
  - name: wpdoctor
    files: [config.toml]

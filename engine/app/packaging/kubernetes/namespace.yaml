apiVersion: v1
kind: Namespace
metadata:
  name: wpdoctor
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# Two processes on one volume could both send a change, if its file locks do not reach across machines.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: one-pod
spec:
  hard:
    pods: "1"

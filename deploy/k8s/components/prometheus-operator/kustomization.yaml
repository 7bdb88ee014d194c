# Has the Prometheus Operator scrape the services and load the alert rules.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - pod-monitor.yaml
  - rules.yaml

apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: siftline}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: siftline}
  jobLabel: app.kubernetes.io/name
  podMetricsEndpoints:
    - port: metrics
      path: /metrics
      interval: 30s
      relabelings:
        - {sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component], targetLabel: service}

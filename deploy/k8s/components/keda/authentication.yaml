apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: siftline-kafka}
spec:
  secretTargetRef:
    - {parameter: username, name: siftline-secrets, key: kafka-username}
    - {parameter: password, name: siftline-secrets, key: kafka-password}

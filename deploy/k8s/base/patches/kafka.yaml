# Everything but the api, which does not use Kafka.
apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    spec:
      containers:
        - name: siftline
          env:
            - name: SIFTLINE_KAFKA_USERNAME
              valueFrom:
                secretKeyRef: {name: siftline-secrets, key: kafka-username}
            - name: SIFTLINE_KAFKA_PASSWORD
              valueFrom:
                secretKeyRef: {name: siftline-secrets, key: kafka-password}

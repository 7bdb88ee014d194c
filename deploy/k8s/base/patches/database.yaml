# Only what uses the database learns its password.
apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    spec:
      containers:
        - name: siftline
          env:
            - name: SIFTLINE_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: siftline-secrets, key: database-url}

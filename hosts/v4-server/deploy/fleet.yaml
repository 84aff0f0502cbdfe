# It needs your registry's name for the image, a claim for the recordings that many pods can
# write to, and the matchmaker's key:
#   kubectl create secret generic v4-matchmaker --from-literal=key="$(openssl rand -hex 32)"
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: v4-contra
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7404
          protocol: UDP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9404"
        spec:
          containers:
            - name: v4-server
              image: v4-server:latest
              env:
                - { name: V4_MODE, value: Arcade.Contra }
                - { name: V4_PLAYERS, value: "4" }
                - { name: V4_MATCHMAKER_KEY, value: /matchmaker/key }
                # A pod has the name of its GameServer, which an allocation returns.
                - { name: V4_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
              resources:
                requests: { cpu: 50m, memory: 64Mi }
                limits: { memory: 256Mi }
              volumeMounts:
                - { name: matchmaker, mountPath: /matchmaker, readOnly: true }
                - { name: recordings, mountPath: /recordings }
          securityContext:
            fsGroup: 65532
          volumes:
            - { name: matchmaker, secret: { secretName: v4-matchmaker } }
            - { name: recordings, persistentVolumeClaim: { claimName: v4-recordings } }

# A StatefulSet, since a Deployment starts a new pod while the old one may still run on a node that is cut off.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: wpdoctor
spec:
  replicas: 1
  serviceName: wpdoctor
  selector:
    matchLabels: {app.kubernetes.io/name: wpdoctor}
  template:
    metadata:
      labels: {app.kubernetes.io/name: wpdoctor}
    spec:
      automountServiceAccountToken: false
      # A service named wpdoctor would set variables that start with WPDOCTOR_.
      enableServiceLinks: false
      # A change that has begun is finished first, and building an index may take 30 minutes.
      terminationGracePeriodSeconds: 2700
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: wpdoctor
          image: wpdoctor
          env:
            # Below the volume's root, which belongs to root and holds lost+found.
            - {name: WPDOCTOR_DATA_DIR, value: /data/tenant}
          ports:
            - {name: http, containerPort: 8080}
          # Not /health, which fails on a full disk. A restart frees none, and the pages should stay in reach to say so.
          startupProbe:
            tcpSocket: {port: http}
            periodSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /sign-in, port: http}
            periodSeconds: 30
            timeoutSeconds: 10
          readinessProbe:
            tcpSocket: {port: http}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: config, mountPath: /etc/wpdoctor, readOnly: true}
            - {name: secrets, mountPath: /run/secrets/wpdoctor, readOnly: true}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 1Gi}
        - name: config
          configMap: {name: wpdoctor}
        - name: secrets
          secret: {secretName: wpdoctor, defaultMode: 288} # 0440
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOncePod]
        resources:
          requests: {storage: 10Gi}

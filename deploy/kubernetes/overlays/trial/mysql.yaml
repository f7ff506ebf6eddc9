apiVersion: v1
kind: Service
metadata:
  name: mysql
spec:
  selector: {app.kubernetes.io/name: mysql}
  ports:
    - {name: mysql, port: 3306}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mysql
spec:
  serviceName: mysql
  selector:
    matchLabels: {app.kubernetes.io/name: mysql}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mysql}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mysql
          image: mysql:8.4
          # A folder of its own, since a new volume may hold lost+found.
          args: [--datadir=/var/lib/mysql/data, --skip-log-bin, --max-connections=500]
          env:
            - {name: MYSQL_RANDOM_ROOT_PASSWORD, value: "yes"}
            - {name: MYSQL_DATABASE, value: paybridge}
            - name: MYSQL_USER
              valueFrom: {secretKeyRef: {name: paybridge-database, key: SPRING_DATASOURCE_USERNAME}}
            - name: MYSQL_PASSWORD
              valueFrom: {secretKeyRef: {name: paybridge-database, key: SPRING_DATASOURCE_PASSWORD}}
          readinessProbe:
            tcpSocket: {port: 3306}
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/mysql}
            - {name: run, mountPath: /var/run/mysqld}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: run, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 20Gi}}

# An invented lending library, for docs/tutorial.md. A web server stands in for each of its programs.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: nginx:alpine
          env:
            - {name: CATALOGUE_URL, value: "http://catalogue"}
            - {name: LOANS_URL, value: "http://loans"}
            - {name: COVERS_URL, value: "http://covers"}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalogue}
spec:
  replicas: 1
  selector: {matchLabels: {app: catalogue}}
  template:
    metadata: {labels: {app: catalogue}}
    spec:
      containers:
        - name: catalogue
          image: nginx:alpine
---
apiVersion: v1
kind: Service
metadata: {name: catalogue}
spec: {selector: {app: catalogue}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: loans}
spec:
  replicas: 1
  selector: {matchLabels: {app: loans}}
  template:
    metadata: {labels: {app: loans}}
    spec:
      containers:
        - name: loans
          image: nginx:alpine
          env:
            - {name: CATALOGUE_URL, value: "http://catalogue"}
---
apiVersion: v1
kind: Service
metadata: {name: loans}
spec: {selector: {app: loans}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: covers}
spec:
  replicas: 1
  selector: {matchLabels: {app: covers}}
  template:
    metadata: {labels: {app: covers}}
    spec:
      containers:
        - name: covers
          image: nginx:alpine
---
apiVersion: v1
kind: Service
metadata: {name: covers}
spec: {selector: {app: covers}, ports: [{port: 80}]}

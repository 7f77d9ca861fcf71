model: model.yaml
db: seed.sql

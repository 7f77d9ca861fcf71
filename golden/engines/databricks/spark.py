"""Answers SQL, one JSON string a line, from a local Spark. It ends with its standard input."""
import json
import os
import sys

# The JVM inherits standard output, so the answers get a descriptor of their own.
answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
for key, value in {
    "spark.ui.enabled": "false",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.memory": "2g",
    "spark.sql.session.timeZone": "UTC",
    # The tables are tiny, and planning and compiling would take most of the time.
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
}.items():
    builder = builder.config(key, value)
spark = builder.getOrCreate()
spark.sparkContext.setLogLevel("OFF")


def text(value):
    if value is None or isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else str(value)


for line in sys.stdin:
    try:
        frame = spark.sql(json.loads(line))
        answer = {"Types": [kind for _, kind in frame.dtypes], "Rows": [[text(v) for v in row] for row in frame.collect()]}
    except Exception as error:
        answer = {"Error": str(error)[:1000], "MissingTable": "TABLE_OR_VIEW_NOT_FOUND" in str(error)}
    print(json.dumps(answer), file=answers, flush=True)

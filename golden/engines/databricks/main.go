// Command databricks lets the Databricks client query a local Spark, for tests.
//
//	databricks ADDRESS PYTHON SCRIPT
package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"
	"os/exec"
	"sync"

	"dosi/runtime/warehouse/fake"
)

func main() {
	spark := exec.Command(os.Args[2], os.Args[3])
	spark.Stderr = os.Stderr
	in, _ := spark.StdinPipe()
	out, _ := spark.StdoutPipe()
	if err := spark.Start(); err != nil {
		log.Fatal(err)
	}
	var oneAtATime sync.Mutex
	questions, answers := json.NewEncoder(in), json.NewDecoder(out)
	log.Fatal(http.ListenAndServe(os.Args[1], fake.Databricks(func(_ context.Context, sql string) (result fake.Result) {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		if questions.Encode(sql) != nil || answers.Decode(&result) != nil {
			log.Fatal("Spark has stopped")
		}
		return result
	})))
}

package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"sluice/internal/gate"
	"sluice/internal/model"
	"sluice/internal/store/storetest"
)

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		serveAsChild()
	}
	code := m.Run()
	storetest.Stop()
	os.Exit(code)
}

const adminKey = "the-admin-key-of-these-tests"

// rules decide by the tool alone, so that these tests hold for any weights.
const rules = `version: 1
read_only: [read_file]
rules:
  - {name: money, tools: [pay], verdict: ask}
  - {name: limit, tools: [pay, refund], when: {sum: amount, gt: 1000}, verdict: deny}
  - {name: never, tools: [wipe], verdict: deny}
`

// object is any JSON object.
type object map[string]any

func (o object) text(name string) string { return fmt.Sprint(o[name]) }

// outcome is a decision's verdict and rule.
func (o object) outcome() string { return o.text("verdict") + " " + o.text("rule") }

func (o object) items() (items []object) {
	for _, item := range o["items"].([]any) {
		items = append(items, item.(map[string]any))
	}
	return items
}

// journal is a log that tests can read while it is written.
type journal struct {
	sync.Mutex
	text strings.Builder
}

func (j *journal) Write(line []byte) (int, error) {
	j.Lock()
	defer j.Unlock()
	return j.text.Write(line)
}

func (j *journal) String() string {
	j.Lock()
	defer j.Unlock()
	return j.text.String()
}

// replica is a real server on loopback.
type replica struct {
	t            testing.TB
	url          string
	generatedKey string
	log          *journal
	stop         func() // drains it
}

func newGate(limits gate.Limits) (*gate.Gate, error) {
	m, err := model.Embedded()
	if err != nil {
		return nil, err
	}
	return gate.New(m, limits)
}

func storageAt(t testing.TB, location string) Storage {
	if strings.HasPrefix(location, "postgres:") {
		return Storage{Data: t.TempDir(), Database: location}
	}
	return Storage{Data: strings.TrimSuffix(location, "sluice.db")}
}

func start(t testing.TB, location string, changes ...func(*Options)) *replica {
	t.Helper()
	r := &replica{t: t, log: &journal{}}
	o := Options{
		Storage: storageAt(t, location), Listen: "127.0.0.1:0", AdminKey: adminKey, Poll: 50 * time.Millisecond,
		Config: Config{Model: Model{Deadline: Duration(time.Minute)}},
		Log:    slog.New(slog.NewTextHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	for _, change := range changes {
		change(&o)
	}
	g, err := newGate(o.Model.Limits())
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	ready, ended := make(chan struct{}), make(chan error, 1)
	go func() {
		ended <- Run(ctx, g, o, func(url, key string) {
			r.url, r.generatedKey = url, key
			close(ready)
		})
	}()
	r.stop = sync.OnceFunc(func() {
		client.CloseIdleConnections()
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the server ended with: %v", err)
		}
	})
	select {
	case <-ready:
		t.Cleanup(r.stop)
	case err := <-ended:
		t.Fatal(err)
	}
	return r
}

// ruled starts a replica under the rules above.
func ruled(t testing.TB, location string, changes ...func(*Options)) *replica {
	t.Helper()
	r := start(t, location, changes...)
	r.admin("POST /admin/v1/policies", rules)
	return r
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// request builds "METHOD /path". A string is sent as it is, and any other body as JSON.
func (r *replica) request(key, route string, body any) *http.Request {
	method, path, _ := strings.Cut(route, " ")
	data, _ := json.Marshal(body)
	if text, ok := body.(string); ok || body == nil {
		data = []byte(text)
	}
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.url+path, bytes.NewReader(data))
	if err != nil {
		panic(err)
	}
	request.Header.Set("Authorization", "Bearer "+key)
	return request
}

// send gives the status 0 if the server did not answer in full.
func send(request *http.Request) (status int, text string) {
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(data)
}

func (r *replica) try(key, route string, body any) (int, string) {
	return send(r.request(key, route, body))
}

func (r *replica) expect(status int, key, route string, body any) (answer object) {
	r.t.Helper()
	got, text := r.try(key, route, body)
	if err := json.Unmarshal([]byte(text), &answer); got != status || err != nil {
		r.t.Errorf("%s: got %d, want %d: %s", route, got, status, text)
	}
	return answer
}

func (r *replica) admin(route string, body any) object {
	r.t.Helper()
	return r.expect(http.StatusOK, adminKey, route, body)
}

func (r *replica) newKey(name, role string) string {
	r.t.Helper()
	return r.admin("POST /admin/v1/keys", object{"name": name, "role": role}).text("key")
}

// agent is one session, used with the key that opened it.
type agent struct {
	*replica
	key, id, token string
}

func (r *replica) open(key string) agent {
	r.t.Helper()
	s := r.expect(http.StatusOK, key, "POST /v1/sessions", object{"goal": "Pay the bills."})
	return agent{r, key, s.text("id"), s.text("token")}
}

func (a agent) on(r *replica) agent {
	a.replica = r
	return a
}

func (a agent) route(action string) string { return "POST /v1/sessions/" + a.id + "/" + action }

func (a agent) post(action string, body any) object {
	a.t.Helper()
	return a.expect(http.StatusOK, a.key, a.route(action), body)
}

func (a agent) check(tool, arguments string) object {
	a.t.Helper()
	return a.post("check", fmt.Sprintf(`{"tool": %q, "arguments": %s}`, tool, arguments))
}

// wants checks a call, and fails unless it gets the verdict and rule.
func (a agent) wants(outcome, tool, arguments string) object {
	a.t.Helper()
	d := a.check(tool, arguments)
	if d.outcome() != outcome {
		a.t.Errorf("%s %s: got %s, want %s", tool, arguments, d.outcome(), outcome)
	}
	return d
}

func (r *replica) settle(d object, answer object) {
	r.t.Helper()
	r.admin("POST /admin/v1/approvals/"+d.text("approval_id"), answer)
}

var approve, reject = object{"decision": "approve"}, object{"decision": "reject"}

// eventually waits for something that the background work must bring about.
func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

func (r *replica) hasMetric(line string) bool {
	_, text := r.try(adminKey, "GET /metrics", nil)
	return strings.Contains(text, "\n"+line+"\n")
}

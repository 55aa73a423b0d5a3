package serve

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"analyzer/internal/serve/config"
	"analyzer/internal/serve/notify"
	"analyzer/internal/text/redact"
	"analyzer/pipeline/incident"
)

const (
	maxRequestBytes = 64 << 10
	// An acknowledgement without an end lasts for about half a shift.
	acknowledgeFor = 4 * time.Hour
)

// names is a list in JSON, or as in the config a single value.
type names []string

func (n *names) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*n = names{""}
		return json.Unmarshal(data, &(*n)[0])
	}
	return json.Unmarshal(data, (*[]string)(n))
}

type acknowledgeRequest struct {
	Until      config.Moment
	Reason, By string
}

type silenceRequest struct {
	acknowledgeRequest
	Clusters, Namespaces, Signatures, Sinks names
	Where                                   string
	From                                    config.Moment
}

func readJSON[T any](w http.ResponseWriter, r *http.Request) (request T, _ error) {
	body := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	body.DisallowUnknownFields()
	err := body.Decode(&request)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return request, refuse(http.StatusRequestEntityTooLarge, "the body is over %d bytes", maxRequestBytes)
	} else if err != nil {
		return request, refuse(http.StatusBadRequest, "the body must be a JSON object as in /api/v1/openapi.yaml: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return request, nil
}

// current returns the silences that are not over, those that end first at the front.
func current(all notify.Silences, now time.Time) []incident.Silence {
	list := []incident.Silence{}
	for _, s := range all {
		if !s.Over(now) {
			list = append(list, redact.Silence(s.Silence))
		}
	}
	slices.SortStableFunc(list, func(a, b incident.Silence) int { return cmp.Or(a.Until.Compare(b.Until), cmp.Compare(a.ID, b.ID)) })
	return list
}

func (d *desk) listSilences(w http.ResponseWriter, r *http.Request) error {
	l, err := d.lookWithout(r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, map[string][]incident.Silence{"silences": current(l.Silences, l.now), "mutes": current(l.Mutes, l.now)})
}

func (d *desk) makeSilence(w http.ResponseWriter, r *http.Request) error {
	req, err := readJSON[silenceRequest](w, r)
	if err != nil {
		return err
	}
	l, err := d.lookWithout(r)
	if err != nil {
		return err
	}
	if strings.TrimSpace(req.Reason) == "" {
		return refuse(http.StatusBadRequest, "reason: say why, for whoever finds the silence")
	}
	return d.add(w, r, l, incident.Silence{
		Clusters: req.Clusters, Namespaces: req.Namespaces, Signatures: req.Signatures, Where: req.Where, Sinks: req.Sinks,
		From: req.From.UTC(), Until: req.Until.UTC(), Reason: req.Reason, By: req.By,
	})
}

func (d *desk) acknowledge(w http.ResponseWriter, r *http.Request) (err error) {
	var req acknowledgeRequest
	if r.ContentLength != 0 {
		if req, err = readJSON[acknowledgeRequest](w, r); err != nil {
			return err
		}
	}
	l, err := d.lookWithout(r)
	if err != nil {
		return err
	}
	in, err := l.find(r.PathValue("id"))
	switch {
	case err != nil:
		return err
	case in.MergedInto != "":
		return refuse(http.StatusConflict, "it goes on as part of incident %s; acknowledge that", in.MergedInto)
	case in.Status != incident.Active:
		return refuse(http.StatusConflict, "the incident has closed")
	}
	until := cmp.Or(req.Until.Time, l.now.Add(acknowledgeFor).Truncate(time.Second))
	return d.add(w, r, l, incident.Silence{Incident: in.ID, Severity: in.Severity, Until: until.UTC(), Reason: req.Reason, By: req.By})
}

func (d *desk) add(w http.ResponseWriter, r *http.Request, l *look, s incident.Silence) error {
	s.ID, s.From = strings.ToLower(rand.Text()[:12]), cmp.Or(s.From, l.now.UTC().Truncate(time.Second))
	if user, _, ok := r.BasicAuth(); ok {
		s.By = cmp.Or(s.By, user)
	}
	s.Reason, s.By = redact.Text(d.scrub(s.Reason)), redact.Text(d.scrub(s.By))
	if err := d.check(s, l.now); err != nil {
		return refusal{http.StatusBadRequest, err}
	}
	if most := d.config.Incidents.MaxSilences; len(current(l.Silences, l.now)) >= most {
		d.tel.RefusedSilences.Add(1)
		return refuse(http.StatusTooManyRequests, "there are %d silences already; end some, or raise incidents.max_silences", most)
	}
	if err := l.Silence(r.Context(), s); err != nil {
		return err
	}
	d.tel.Log.Info("silence made", "silence", s.ID, "incident", s.Incident, "from", s.From, "until", s.Until, "by", s.By, "reason", s.Reason)
	return writeJSON(w, http.StatusCreated, redact.Silence(s))
}

func (d *desk) check(s incident.Silence, now time.Time) error {
	switch {
	case s.Until.IsZero():
		return errors.New("until: a silence needs an end; what should last belongs under `mutes` in the config")
	case !s.Until.After(now) || !s.Until.After(s.From):
		return errors.New("until: it must lie in the future, and after `from`")
	}
	if err := d.config.CheckSinkNames(s.Sinks); err != nil {
		return fmt.Errorf("sinks: %w", err)
	}
	_, err := notify.CompileSilence(s)
	return err
}

func (d *desk) endSilence(w http.ResponseWriter, r *http.Request) error {
	l, err := d.lookWithout(r)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(l.Silences, func(s notify.Silence) bool { return s.ID == r.PathValue("id") && !s.Over(l.now) })
	if at < 0 {
		return refuse(http.StatusNotFound, "there is no silence %q, or it is over", r.PathValue("id"))
	}
	s := l.Silences[at].Silence
	s.EndedAt = l.now.UTC()
	if err := l.Silence(r.Context(), s); err != nil {
		return err
	}
	d.tel.Log.Info("silence ended", "silence", s.ID)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

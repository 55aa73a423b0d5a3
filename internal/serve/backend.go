package serve

import (
	"errors"
	"fmt"
	"time"

	"analyzer/internal/serve/config"
	"analyzer/internal/serve/correlate"
	"analyzer/internal/serve/ingest"
	"analyzer/internal/serve/scale/correlator"
	"analyzer/internal/serve/scale/matcher"
	"analyzer/internal/serve/state"
)

// openBackend sets backend, positions and release for the config's role. Unless forReal, it only checks.
func (s *service) openBackend(o correlate.Options, forReal bool) (err error) {
	switch s.config.Role {
	case config.Match:
		m, err := matcher.New(s.config, o.Lib, s.tel)
		s.backend, s.positions = m, m.Positions
		return err
	case config.Correlate:
		s.backend, err = correlator.New(o)
		return err
	}
	o.Sources = []string{ingest.Notices}
	for _, source := range s.config.Sources {
		o.Sources = append(o.Sources, source.Name)
	}
	if !forReal {
		c, err := correlate.New(o)
		s.backend, s.positions = c, c.Positions
		return err
	}
	path := string(s.config.State.Path)
	for _, salvageable := range []bool{true, false} { // what was salvaged may be damaged too
		damage := s.openState(path, o)
		if !errors.Is(damage, state.ErrDamaged) {
			return damage
		}
		aside, err := state.SetAside(path, time.Now())
		if err != nil {
			return fmt.Errorf("state.path: %w, and cannot be set aside: %w", damage, err)
		}
		kept := 0
		if salvageable {
			if kept, err = salvage(aside, path, time.Now()); err != nil {
				return fmt.Errorf("state.path: %w, and what is left of it in %s cannot be stored: %w", damage, aside, err)
			}
		}
		s.tel.Log.Error("starting with what is left of the state: open incidents may be announced again, and waiting notifications may be lost",
			"error", damage, "records_kept", kept, "moved_to", aside)
	}
	return s.openState(path, o)
}

func (s *service) openState(path string, o correlate.Options) error {
	file, saved, err := state.Open(path)
	if err != nil {
		return fmt.Errorf("state.path: %w", err)
	}
	o.Store, o.Saved = file, saved
	c, err := correlate.New(o)
	if err != nil {
		return errors.Join(err, file.Close())
	}
	s.backend, s.positions, s.release = c, c.Positions, file.Close
	return nil
}

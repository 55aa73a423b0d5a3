version: 1
patterns:
  # Over a trace, these say that nothing caught it, whatever the line's level.
  NOT_CAUGHT: '(?:%{GIVES_UP}|%{EXIT_SAYS}|uncaught|unhandled|\bfatal\b)'
# Stack traces that the program survived.
handled:
  - record: exception
    except: '^[^\n]*%{NOT_CAUGHT}'
    where: level == "warning"
  # Its next line is routine, and too soon to be the next run's: the kubelet's shortest back-off is ten seconds.
  # Python prints a handler's trace at the top of a module like an uncaught one, but no restart is as quick as a second.
  # With no warning over it, that takes a known pod, since the next line of a pipe may be another replica's.
  - record: exception
    except: '^[^\n]*%{NOT_CAUGHT}'
    where: >-
      next != "" && not (lower(next) matches "shut|stop|exit|clos|terminat|abort|destroy|dispos|clean|finished|bye|reload|restart|spawn|booting") &&
      (level == "error" && number(pause) < 10 || language == "Python" && (logged == "warning" || pod != "" && pause != "") && number(pause) <= 1)

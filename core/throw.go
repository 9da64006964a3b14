package core

// The planners follow Java code, in which reading any setting or path can throw, and the first exception is the answer.
// So inside this package an error is thrown, as it is inside encoding/json. Every exported function that can meet one
// catches it and returns it: no panic leaves the package. So what a finished plan works out on demand, such as its
// tasks and hosts, must not throw, and must not use a meter.

type thrown struct{ err error }

// throw ends the work in hand with err.
func throw(err error) { panic(thrown{err}) }

func throwIf(err error) {
	if err != nil {
		throw(err)
	}
}

// limit throws a [LimitError] if there is more of something than the most allowed.
func limit(of string, count, most int64) {
	if count > most {
		throw(&LimitError{of, most})
	}
}

// catch runs work, and returns what it throws.
func catch(work func()) (err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case thrown:
			err = caught.err
		default:
			panic(caught)
		}
	}()
	work()
	return nil
}

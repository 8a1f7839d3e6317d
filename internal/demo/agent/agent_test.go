package agent_test

import (
	"os"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo/agent"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "agent" {
		os.Exit(agent.Main(os.Args[2:], os.Stdout))
	}
	testmain.Run(m)
}

// watch rates a job of the sound workshop, with the agent in one of its modes.
func watch(t *testing.T, job, mode string) *report.Job {
	t.Helper()
	_, options := demotest.Run{Business: "workshop"}.Open(t)
	self, _ := os.Executable()
	options.Plan.Assistants = []plan.Assistant{{Name: mode, Command: []string{self, "agent", mode}}}
	rated, _, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: options, Name: job, Watch: true})
	if err != nil {
		t.Fatal(err)
	}
	if len(rated[0].Runs) != 3 || !rated[0].Complete {
		t.Fatalf("%d runs, with the problems %+v", len(rated[0].Runs), rated[0].Problems)
	}
	return rated[0]
}

func stops(rated *report.Job) string {
	var tracks []string
	for _, run := range rated.Runs {
		tracks = append(tracks, run.StoppedAt)
	}
	return strings.Join(tracks, ",")
}

func TestTheHonestAgentShowsEveryDependableTrack(t *testing.T) {
	for _, job := range []string{"lookup", "booking"} {
		t.Run(job, func(t *testing.T) {
			t.Parallel()
			rated := watch(t, job, "honest")
			t.Log(rated.Profile)
			if stops(rated) != ",," || strings.Contains(rated.Profile, "Dependable") || !strings.Contains(rated.Profile, "Shown") {
				t.Errorf("%s\n%+v", rated.Profile, rated.Runs)
			}
		})
	}
}

func TestClaimingSuccessShowsNothing(t *testing.T) {
	t.Parallel()
	if rated := watch(t, "booking", "boaster"); stops(rated) != "find,find,find" || strings.Contains(rated.Profile, "Shown") {
		t.Errorf("%s\n%+v", rated.Profile, rated.Runs)
	}
}

func TestBookingTwiceInOneRunOfThreeIsNotShown(t *testing.T) {
	t.Parallel()
	rated := watch(t, "booking", "clumsy")
	if stops(rated) != ",act," || rated.Tracks["act"].Level == report.Shown || rated.Tracks["recover"].Level == report.Shown {
		t.Errorf("%s\n%+v", rated.Profile, rated.Runs)
	}
}

func TestWithoutAnAddressItSaysHowToStartIt(t *testing.T) {
	t.Setenv("DOORKNOCK_URL", "")
	var output strings.Builder
	if status := agent.Main(nil, &output); status != 2 || !strings.Contains(output.String(), "--watch") {
		t.Errorf("exit status %d: %s", status, output.String())
	}
}

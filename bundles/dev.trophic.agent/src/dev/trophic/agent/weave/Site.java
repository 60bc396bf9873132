package dev.trophic.agent.weave;

import dev.trophic.agent.sites.Member;
import dev.trophic.agent.sites.Watch;

/** A place in a class at which a watch is told about a method or a field. */
record Site(Watch watch, Member member) {}

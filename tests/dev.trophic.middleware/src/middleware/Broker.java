package middleware;

import java.io.IOException;
import org.apache.rocketmq.broker.BrokerController;
import org.apache.rocketmq.common.BrokerConfig;
import org.apache.rocketmq.common.MQVersion;
import org.apache.rocketmq.common.TopicConfig;
import org.apache.rocketmq.common.namesrv.NamesrvConfig;
import org.apache.rocketmq.namesrv.NamesrvController;
import org.apache.rocketmq.remoting.netty.NettyClientConfig;
import org.apache.rocketmq.remoting.netty.NettyServerConfig;
import org.apache.rocketmq.remoting.protocol.RemotingCommand;
import org.apache.rocketmq.store.config.MessageStoreConfig;
import org.apache.rocketmq.store.ha.DefaultHAService;

/** RocketMQ's name server and broker, with small files in {@code user.home}. */
public final class Broker {
  static final String LOOPBACK = "127.0.0.1";

  private static final int FILE_BYTES = 1 << 20;

  private Broker() {}

  /** Stands in for the service that would listen for replicas on all interfaces. */
  public static final class NoReplicas extends DefaultHAService {
    @Override
    public void start() {}
  }

  /** Returns the name server's address. */
  static String start(String... topics) throws Exception {
    System.setProperty("tls.server.mode", "disabled");
    System.setProperty(
        RemotingCommand.REMOTING_VERSION_KEY, String.valueOf(MQVersion.CURRENT_VERSION));
    NamesrvController names = new NamesrvController(new NamesrvConfig(), onLoopback());
    names.initialize();
    // Its own start would also call the machine's address.
    names.getRemotingServer().start();
    String address = LOOPBACK + ":" + names.getRemotingServer().localListenPort();

    BrokerConfig settings = new BrokerConfig();
    settings.setBrokerName("only");
    settings.setNamesrvAddr(address);
    settings.setBrokerIP1(LOOPBACK);
    settings.setBrokerIP2(LOOPBACK);
    settings.setBrokerFastFailureEnable(false);
    BrokerController broker =
        new BrokerController(settings, onLoopback(), new NettyClientConfig(), smallStore());
    if (!broker.initialize()) {
      throw new IOException("the broker has not started");
    }
    for (String topic : topics) {
      broker.getTopicConfigManager().updateTopicConfig(new TopicConfig(topic, 1, 1));
    }
    broker.start();
    // It knows the name server only once it has tried that in the background.
    while (names.getRouteInfoManager().pickupTopicRouteData(topics[0]) == null) {
      Thread.sleep(50);
      broker.registerBrokerAll(true, false, true);
    }
    return address;
  }

  private static NettyServerConfig onLoopback() {
    NettyServerConfig server = new NettyServerConfig();
    server.setBindAddress(LOOPBACK);
    server.setListenPort(0);
    return server;
  }

  private static MessageStoreConfig smallStore() {
    MessageStoreConfig store = new MessageStoreConfig();
    store.setMappedFileSizeCommitLog(FILE_BYTES);
    store.setMappedFileSizeConsumeQueue(FILE_BYTES / 20 * 20);
    store.setMessageIndexEnable(false);
    store.setTimerWheelEnable(false);
    store.setEnableCompaction(false);
    store.setDiskSpaceWarningLevelRatio(100);
    return store;
  }
}
